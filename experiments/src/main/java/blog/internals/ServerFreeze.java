package blog.internals;

import static org.apache.curator.framework.state.ConnectionState.CONNECTED;
import static org.apache.curator.framework.state.ConnectionState.LOST;
import static org.apache.curator.framework.state.ConnectionState.RECONNECTED;
import static org.apache.curator.framework.state.ConnectionState.SUSPENDED;
import static org.apache.zookeeper.CreateMode.EPHEMERAL;
import static org.apache.zookeeper.Watcher.Event.KeeperState.Disconnected;
import static org.apache.zookeeper.Watcher.Event.KeeperState.Expired;
import static org.apache.zookeeper.Watcher.Event.KeeperState.SyncConnected;

import io.labpress.lab.Experiment;
import io.labpress.lab.Lab;
import io.labpress.lab.Moment;
import io.labpress.lab.SideBySide;
import io.labpress.zookeeper.CuratorClient;
import io.labpress.zookeeper.Timeline;
import io.labpress.zookeeper.ZkClient;
import io.labpress.zookeeper.ZkCodes;
import io.labpress.zookeeper.ZkIds;
import io.labpress.zookeeper.ZkLink;
import io.labpress.zookeeper.ZkServer;
import java.time.Duration;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.curator.framework.CuratorFrameworkFactory;
import org.apache.curator.retry.RetryOneTime;
import org.apache.zookeeper.KeeperException.Code;
import org.apache.zookeeper.ZooKeeper.States;

/** What does a 6 s session make of a server that stands still for 9 s? */
@SideBySide(seconds = 14)
public class ServerFreeze implements Experiment {
  @Override
  public void run(Lab lab) throws Exception {
    ZkServer server = ZkServer.start(lab);
    ZkClient observer = server.connect();
    ZkLink link = server.link();
    CuratorClient curator =
        link.connectCurator(
            CuratorFrameworkFactory.builder()
                .sessionTimeoutMs(6000)
                .connectionTimeoutMs(6000)
                .retryPolicy(new RetryOneTime(100)));
    curator.framework().create().withMode(EPHEMERAL).forPath("/curator");
    ZkClient plain = link.connect(Duration.ofSeconds(6));
    plain.create("/plain", EPHEMERAL);
    long curatorSession = curator.sessionId();

    // A call just before the freeze starts both clients' count of silence from zero.
    curator.framework().checkExists().forPath("/");
    plain.exists("/");

    // region long
    // On waking, the server's expiry thread races with the packets that have queued up.
    // Holding those back until it has had its turn takes the race out of the result.
    link.cut();
    Moment frozenAt = server.pause();
    lab.sleep(Duration.ofSeconds(9));
    server.resume();
    Duration gone =
        lab.await(
            "both nodes go", () -> !observer.exists("/plain") && !observer.exists("/curator"));
    link.heal();
    // endregion
    lab.claim("frozen-time-counts", gone.toMillis() < 1_000, gone);

    plain.states().await(Expired);
    curator.states().await(RECONNECTED);
    lab.output("plain-events", since(frozenAt, plain.states()));
    lab.output("curator-events", since(frozenAt, curator.states()));

    // Longer than a client's pause between two attempts to connect.
    lab.sleep(Duration.ofMillis(2500));
    compare(lab, plain, curator, observer, curatorSession);
  }

  private void compare(
      Lab lab, ZkClient plain, CuratorClient curator, ZkClient observer, long curatorSession)
      throws Exception {
    lab.claimEquals(
        "plain-stays-expired",
        List.of(SyncConnected, Disconnected, Expired),
        plain.states().events());
    Code plainCall = ZkCodes.of(() -> plain.exists("/"));
    Code curatorCall = ZkCodes.of(() -> curator.framework().checkExists().forPath("/"));
    lab.claimEquals("plain-calls-fail", Code.SESSIONEXPIRED, plainCall);
    lab.claimEquals(
        "curator-states",
        List.of(CONNECTED, SUSPENDED, LOST, RECONNECTED),
        curator.states().events().stream().distinct().toList());
    lab.claim(
        "curator-new-session",
        curatorCall == Code.OK && curator.sessionId() != curatorSession,
        ZkIds.hex(curatorSession) + " -> " + ZkIds.hex(curator.sessionId()));
    lab.claim("curator-node-stays-gone", !observer.exists("/curator"));

    States plainState = plain.getState();
    States curatorState = curator.framework().getZookeeperClient().getZooKeeper().getState();
    lab.table("afterwards", "handle", "next-call", "node-exists")
        .headedRow("plain", "ZooKeeper", plainState, plainCall, observer.exists("/plain"))
        .headedRow("curator", "Curator", curatorState, curatorCall, observer.exists("/curator"));
    lab.value("old-session", ZkIds.hex(curatorSession));
    lab.value("new-session", ZkIds.hex(curator.sessionId()));
  }

  private static String since(Moment start, Timeline<?> states) {
    return states.entries().stream()
        .filter(entry -> !entry.since(start).isNegative())
        .map(entry -> "%5.1f s  %s".formatted(entry.since(start).toMillis() / 1e3, entry.event()))
        .collect(Collectors.joining("\n"));
  }
}
