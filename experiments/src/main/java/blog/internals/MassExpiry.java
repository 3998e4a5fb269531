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
    demo.step("launch", zk);
    server.restart();
    lab.value("down", Duration.ofNanos(System.nanoTime() - killedAt));
    demo.step("restart", zk);

    lab.await(
        "each client is back or has expired",
        () -> clients.stream().allMatch(c -> c.isConnected() || c.states().contains(Expired)));
    demo.step("all-expired", crowd).with("expired", count(clients, Expired));
    lab.value("expired", count(clients, Expired));
    lab.claimEquals("all-expire", CLIENTS, count(clients, Expired));

    lab.await("the patient client is back", patient::isConnected);
    lab.await("the server has dropped them all", () -> server.mntr().globalSessions() <= 1);
    demo.step("sweep", zk, node).message("closeSession");
    Mntr mntr = server.mntr();
    long restored = mntr.count("zk_stale_sessions_expired") + mntr.globalSessions();
    lab.value("restored", restored);
    lab.claimEquals("server-restores-all", CLIENTS + 1, restored);
    // The root's pzxid is the transaction that deleted the node.
    lab.claim(
        "node-outlives-owner", !patient.exists("/worker") && patient.stat("/").getPzxid() > zxid);
    Duration grace = grace(server);
    lab.value("grace", grace);
    lab.claim("full-new-timeout", grace.toSeconds() >= 4, grace);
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

  /** From the end of loading to the first expiry, by the restarted server's own clock. */
  private static Duration grace(ZkServer server) throws Exception {
    List<String> loads = server.log().linesWith("Snapshot taken");
    String expiry = server.log().awaitLine("Expiring session");
    return timeOf(expiry).minus(timeOf(loads.get(loads.size() - 1)));
  }

  private static Duration timeOf(String logLine) {
    return Duration.ofMillis(Long.parseLong(logLine.substring(0, logLine.indexOf(' '))));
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
