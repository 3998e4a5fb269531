package blog.clients;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.zookeeper.CreateMode.PERSISTENT;
import static org.apache.zookeeper.ZooDefs.Ids.OPEN_ACL_UNSAFE;

import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.apache.zookeeper.AsyncCallback;
import org.apache.zookeeper.AsyncCallback.StringCallback;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.KeeperException.Code;
import org.apache.zookeeper.ZooKeeper;

/** Creates a znode through any loss of connection, and finds out whose znode it is. */
final class RetryingCreate {
  private final ZooKeeper zk;
  private final byte[] token;
  private final Consumer<Code> onReply;
  private final CompletableFuture<Boolean> mine = new CompletableFuture<>();

  private RetryingCreate(ZooKeeper zk, byte[] token, Consumer<Code> onReply) {
    this.zk = zk;
    this.token = token;
    this.onReply = onReply;
  }

  /** The token is the znode's data, and nobody else may use the same. */
  static CompletableFuture<Boolean> start(
      ZooKeeper zk, String path, String token, Consumer<Code> onReply) {
    RetryingCreate request = new RetryingCreate(zk, token.getBytes(UTF_8), onReply);
    request.create(path);
    return request.mine;
  }

  // region retry
  private void create(String path) {
    StringCallback callback =
        (rc, p, ctx, name) -> {
          onReply.accept(Code.get(rc));
          switch (Code.get(rc)) {
            case OK -> mine.complete(true);
            case CONNECTIONLOSS -> create(path);
            case NODEEXISTS -> checkOwner(path); // Perhaps an earlier attempt got through.
            default -> mine.completeExceptionally(KeeperException.create(Code.get(rc), path));
          }
        };
    zk.create(path, token, OPEN_ACL_UNSAFE, PERSISTENT, callback, null);
  }

  private void checkOwner(String path) {
    AsyncCallback.DataCallback callback =
        (rc, p, ctx, data, stat) -> {
          switch (Code.get(rc)) {
            case OK -> mine.complete(Arrays.equals(data, token));
            case CONNECTIONLOSS -> checkOwner(path);
            case NONODE -> create(path);
            default -> mine.completeExceptionally(KeeperException.create(Code.get(rc), path));
          }
        };
    zk.getData(path, false, callback, null);
  }
  // endregion
}
