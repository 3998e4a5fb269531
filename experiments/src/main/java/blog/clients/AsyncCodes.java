package blog.clients;

import static org.apache.zookeeper.CreateMode.EPHEMERAL;
import static org.apache.zookeeper.CreateMode.PERSISTENT;
import static org.apache.zookeeper.CreateMode.PERSISTENT_SEQUENTIAL;
import static org.apache.zookeeper.Watcher.Event.KeeperState.Expired;
import static org.apache.zookeeper.Watcher.Event.KeeperState.SyncConnected;
import static org.apache.zookeeper.ZooDefs.Ids.OPEN_ACL_UNSAFE;

import io.labpress.lab.Experiment;
import io.labpress.lab.Lab;
import io.labpress.lab.SideBySide;
import io.labpress.lab.TableRecorder;
import io.labpress.lab.Task;
import io.labpress.zookeeper.Timeline;
import io.labpress.zookeeper.ZkClient;
import io.labpress.zookeeper.ZkLink;
import io.labpress.zookeeper.ZkServer;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.KeeperException.Code;
import org.apache.zookeeper.Watcher.Event.KeeperState;
import org.apache.zookeeper.ZooKeeper;
import org.apache.zookeeper.client.ZKClientConfig;

/** Which result codes reach a callback, and what does the synchronous call throw instead? */
@SideBySide(seconds = 12)
public class AsyncCodes implements Experiment {
  private static final byte[] DATA = {};
  private static final String NOTHING = "—";
  private static final Duration SESSION = Duration.ofSeconds(6);
  private static final Duration REQUEST_TIMEOUT = Duration.ofMillis(500);

  private record Reply(Code code, Thread thread) {}

  private record Outcome(String call, Reply async, String thrown) {
    boolean agrees() {
      return thrown.equals(
          async.code == Code.OK
              ? NOTHING
              : KeeperException.create(async.code).getClass().getSimpleName());
    }
  }

  @Override
  public void run(Lab lab) throws Exception {
    ZkServer server = ZkServer.start(lab);
    ZkLink link = server.link();
    ZkClient zk = link.connect(SESSION);
    zk.create("/parent");
    zk.create("/parent/child");
    zk.create("/ephemeral", EPHEMERAL);

    Map<Code, Outcome> provoked = new LinkedHashMap<>();
    Outcome ok = create(zk, "/job-", PERSISTENT_SEQUENTIAL);
    provoked.put(Code.OK, ok);
    provoked.put(Code.NONODE, create(zk, "/missing/child", PERSISTENT));
    provoked.put(Code.NODEEXISTS, create(zk, "/parent", PERSISTENT));
    provoked.put(Code.NOCHILDRENFOREPHEMERALS, create(zk, "/ephemeral/child", PERSISTENT));
    provoked.put(Code.NOTEMPTY, delete(zk, "/parent", -1));
    provoked.put(Code.BADVERSION, delete(zk, "/parent/child", 7));
    provoked.put(Code.BADARGUMENTS, delete(zk, "/zookeeper", -1));
    link.cut();
    provoked.put(Code.CONNECTIONLOSS, create(zk, "/link-is-cut", PERSISTENT));
    ZkClient observer = server.connect();
    lab.await("the server has expired the session", () -> !observer.exists("/ephemeral"));
    link.heal();
    zk.states().await(Expired);
    ok.async.thread.join();
    Outcome expired = create(zk, "/after-expiry", PERSISTENT);
    provoked.put(Code.SESSIONEXPIRED, expired);

    TableRecorder table = lab.table("codes", "call", "rc", "thrown");
    provoked.forEach(
        (code, seen) ->
            table.headedRow(
                code.name(), seen.async.code, seen.call, seen.async.code.intValue(), seen.thrown));
    lab.value("provoked", provoked.size());
    List<Code> received = provoked.values().stream().map(seen -> seen.async.code).toList();
    lab.claimEquals("codes-arrive", List.copyOf(provoked.keySet()), received);
    lab.claim("sync-throws-the-same", provoked.values().stream().allMatch(Outcome::agrees));
    lab.claim("dead-handle-calls-inline", expired.async.thread.equals(Thread.currentThread()));

    lab.section("timeouts", () -> requestTimeout(lab, server));
  }

  private static void requestTimeout(Lab lab, ZkServer server) throws Exception {
    // region timeout
    ZKClientConfig config = new ZKClientConfig();
    config.setProperty("zookeeper.request.timeout", "" + REQUEST_TIMEOUT.toMillis());
    // endregion
    Timeline<KeeperState> states = new Timeline<>(lab);
    ZooKeeper zk =
        lab.closing(
            new ZooKeeper(server.connectString(), 12_000, e -> states.add(e.getState()), config));
    states.await(SyncConnected);

    server.pause();
    CompletableFuture<Reply> async = new CompletableFuture<>();
    zk.exists("/", false, (rc, path, ctx, stat) -> complete(async, rc), null);
    Duration waited = lab.time(() -> lab.sleep(REQUEST_TIMEOUT.multipliedBy(4)));
    System.out.printf(
        "async exists  after %.1f s: done=%b%n", waited.toMillis() / 1e3, async.isDone());
    lab.claim("async-ignores-timeout", !async.isDone());

    String thrown = thrownBy(() -> zk.exists("/", false));
    server.resume();
    Code code = async.get().code;
    System.out.println("sync  exists  threw " + thrown);
    System.out.println("async exists  rc=" + code);
    lab.claimEquals("sync-times-out", "RequestTimeoutException", thrown);
    lab.claimEquals("bystander-loses-connection", Code.CONNECTIONLOSS, code);
  }

  private static Outcome create(ZkClient zk, String path, CreateMode mode) throws Exception {
    CompletableFuture<Reply> async = new CompletableFuture<>();
    zk.create(path, DATA, OPEN_ACL_UNSAFE, mode, (rc, p, ctx, name) -> complete(async, rc), null);
    String thrown = thrownBy(() -> zk.create(path, mode));
    return new Outcome("create " + path, async.get(), thrown);
  }

  private static Outcome delete(ZkClient zk, String path, int version) throws Exception {
    CompletableFuture<Reply> async = new CompletableFuture<>();
    zk.delete(path, version, (rc, p, ctx) -> complete(async, rc), null);
    String thrown = thrownBy(() -> zk.delete(path, version));
    return new Outcome(
        "delete " + path + (version < 0 ? "" : " -v " + version), async.get(), thrown);
  }

  private static void complete(CompletableFuture<Reply> future, int rc) {
    future.complete(new Reply(Code.get(rc), Thread.currentThread()));
  }

  private static String thrownBy(Task call) throws Exception {
    try {
      call.run();
      return NOTHING;
    } catch (KeeperException e) {
      return e.getClass().getSimpleName();
    }
  }
}
