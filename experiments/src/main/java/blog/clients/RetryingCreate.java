package blog.clients;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.zookeeper.CreateMode.PERSISTENT;
import static org.apache.zookeeper.KeeperException.Code.CONNECTIONLOSS;
import static org.apache.zookeeper.KeeperException.Code.OK;
import static org.apache.zookeeper.ZooDefs.Ids.OPEN_ACL_UNSAFE;

import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.KeeperException.Code;
import org.apache.zookeeper.ZooKeeper;
import org.apache.zookeeper.data.Stat;

/** Creates a znode through any loss of connection, and finds out whose znode it is. */
final class RetryingCreate {
  private final ZooKeeper zk;

  RetryingCreate(ZooKeeper zk) {
    this.zk = zk;
  }

  // region retry
  /** Travels as {@code ctx}. The token is the znode's data, and nobody else may use the same. */
  record Request(String token, Consumer<Code> onReply, CompletableFuture<Boolean> mine) {}

  void create(String path, Request request) {
    byte[] data = request.token.getBytes(UTF_8);
    zk.create(path, data, OPEN_ACL_UNSAFE, PERSISTENT, this::created, request);
  }

  private void created(int rc, String path, Object ctx, String name) {
    Request request = (Request) ctx;
    request.onReply.accept(Code.get(rc));
    switch (Code.get(rc)) {
      case OK -> request.mine.complete(true);
      case CONNECTIONLOSS -> create(path, request);
      case NODEEXISTS -> zk.getData(path, false, this::read, request); // It may be our own.
      default -> request.mine.completeExceptionally(KeeperException.create(Code.get(rc), path));
    }
  }

  private void read(int rc, String path, Object ctx, byte[] data, Stat stat) {
    Request request = (Request) ctx;
    switch (Code.get(rc)) {
      case OK -> request.mine.complete(Arrays.equals(data, request.token.getBytes(UTF_8)));
      case CONNECTIONLOSS -> zk.getData(path, false, this::read, request);
      case NONODE -> create(path, request);
      default -> request.mine.completeExceptionally(KeeperException.create(Code.get(rc), path));
    }
  }
  // endregion
}
