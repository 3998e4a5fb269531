package blog.internals;

import static org.apache.zookeeper.CreateMode.EPHEMERAL;
import static org.apache.zookeeper.Watcher.Event.KeeperState.Disconnected;
import static org.apache.zookeeper.Watcher.Event.KeeperState.Expired;

import io.labpress.lab.Actor;
import io.labpress.lab.Demo;
import io.labpress.lab.Experiment;
import io.labpress.lab.Lab;
import io.labpress.lab.SideBySide;
import io.labpress.lab.State;
import io.labpress.zookeeper.ZkClient;
import io.labpress.zookeeper.ZkConfig;
import io.labpress.zookeeper.ZkServer;
import io.labpress.zookeeper.status.Mntr;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.zookeeper.Watcher.Event.KeeperState;

/** How many of 300 sessions of 4 s outlast an outage of 6 s, and who ends the others? */
@SideBySide(seconds = 15)
public class MassExpiry implements Experiment {
  private static final int CLIENTS = 300;

  @Override
  public void run(Lab lab) throws Exception {
    ZkServer server = ZkServer.start(lab, ZkConfig.defaults().set("maxClientCnxns", 0));
    ZkClient patient = server.connect(Duration.ofSeconds(30));
    List<ZkClient> clients = server.connectMany(CLIENTS, Duration.ofSeconds(4));
    Demo demo = lab.demo("outage");
    Actor crowd = demo.client("crowd").probe(() -> observe(clients));
    Actor zk = demo.server("server").probe(() -> observe(server));
    Actor node = demo.data("node", "/worker").probe(() -> patient.observe("/worker"));
    demo.step("connect", crowd, zk).message("ConnectRequest");
    clients.get(0).create("/worker", EPHEMERAL);
    demo.step("create", crowd, node).observe(zk);
    long zxid = server.srvr().zxid();

    server.kill();
    long killedAt = System.nanoTime();
    demo.step("kill", zk);
    lab.await("all notice", () -> count(clients, Disconnected) == CLIENTS);
    demo.step("notice", crowd);
    lab.sleep(Duration.ofSeconds(6).minusNanos(System.nanoTime() - killedAt));
    demo.step("give-up", crowd).with("expired", count(clients, Expired));

    server.restart();
    long restartedAt = System.nanoTime();
    long restored = server.mntr().globalSessions();
    Set<Long> owners = server.dump().ephemerals().keySet();
    demo.step("restart", zk).with("sessions", restored);
    lab.value("restored", restored);
    lab.claimEquals("server-restores-all", CLIENTS + 1, restored);
    lab.claimEquals("node-outlives-owner", Set.of(clients.get(0).getSessionId()), owners);

    lab.await(
        "each client is back or has expired",
        () -> clients.stream().allMatch(c -> c.isConnected() || c.states().contains(Expired)));
    demo.step("all-expired", crowd).with("expired", count(clients, Expired));
    lab.value("expired", count(clients, Expired));
    lab.claimEquals("all-expire", CLIENTS, count(clients, Expired));

    lab.await("the patient client is back", patient::isConnected);
    if (patient.exists("/worker", true) != null) {
      patient.nodeEvents().awaitCount(1);
    }
    lab.value("lingered", Duration.ofNanos(System.nanoTime() - restartedAt));
    lab.await("the server has dropped them all", () -> server.mntr().globalSessions() <= 1);
    demo.step("sweep", zk, node).message("closeSession");
    Mntr mntr = server.mntr();
    long transactions = server.srvr().zxid() - zxid;
    lab.value("transactions", transactions);
    lab.claimEquals("one-transaction-each", CLIENTS, transactions);
    lab.claim("long-session-survives", !patient.states().contains(Expired), patient.states());
    lab.claimEquals("only-one-returned", 1, mntr.count("zk_connection_revalidate_count"));
    lab.output(
        "metrics",
        Stream.of(
                "zk_connection_revalidate_count", "zk_stale_sessions_expired", "zk_global_sessions")
            .map(name -> name + "\t" + mntr.text(name))
            .collect(Collectors.joining("\n")));
  }

  private static long count(List<ZkClient> clients, KeeperState seen) {
    return clients.stream().filter(client -> client.states().contains(seen)).count();
  }

  private static State observe(List<ZkClient> clients) {
    return State.up()
        .with("connected", clients.stream().filter(ZkClient::isConnected).count())
        .with("expired", count(clients, Expired));
  }

  private static State observe(ZkServer server) throws IOException {
    State state = server.observe();
    return server.mode().isEmpty()
        ? state
        : state.with("global-sessions", server.mntr().globalSessions());
  }
}
