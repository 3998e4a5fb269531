package blog.internals;

import static org.apache.zookeeper.CreateMode.EPHEMERAL;
import static org.apache.zookeeper.Watcher.Event.KeeperState.Disconnected;
import static org.apache.zookeeper.Watcher.Event.KeeperState.SyncConnected;

import io.labpress.lab.Actor;
import io.labpress.lab.Demo;
import io.labpress.lab.Lab;
import io.labpress.lab.Samples;
import io.labpress.lab.State;
import io.labpress.zookeeper.ZkClient;
import io.labpress.zookeeper.ZkEnsemble;
import io.labpress.zookeeper.ZkServer;
import java.time.Duration;
import java.util.List;
import org.apache.curator.framework.state.ConnectionState;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.KeeperException.Code;
import org.apache.zookeeper.Watcher.Event.KeeperState;

/** A follower is killed. Which of its clients move, how soon, and what do they keep? */
final class Failover {
  private Failover() {}

  static void killFollower(Lab lab, ZkEnsemble ensemble, List<ZkClient> all) throws Exception {
    // region clients
    ZkServer victim = ensemble.followers().get(0);
    // These know all three addresses, and happen to be on the victim.
    List<ZkClient> movers = all.stream().filter(c -> ensemble.serverOf(c).equals(victim)).toList();
    // This one knows only the victim's.
    ZkClient pinned = victim.connect();
    // endregion
    lab.parallel(movers, c -> c.create("/" + c.session(), EPHEMERAL));
    List<String> sessions = movers.stream().map(ZkClient::session).toList();

    Demo demo = lab.demo("steps");
    ZkClient first = movers.get(0);
    Actor roaming = demo.client("roaming").probe(first::observe);
    Actor stuck = demo.client("pinned").probe(pinned::observe);
    Actor[] members =
        ensemble.servers().stream()
            .map(s -> demo.server("s" + s.id(), s.toString()).probe(s::observe))
            .toArray(Actor[]::new);
    Actor doomed = members[victim.id() - 1];
    demo.step("before", roaming, doomed).with("member", victim.toString()).observe(members);
    demo.step("before-pinned", stuck, doomed);

    long killedAt = System.nanoTime();
    victim.kill();
    demo.stepAt(killedAt, "kill", doomed).observe(doomed);
    var lost = first.states().await(Disconnected);
    demo.stepAt(lost.nanoTime(), "lost", roaming)
        .state(roaming, State.up().with("state", lost.event()).with("session", first.session()));
    Duration took = first.states().awaitAfter(killedAt, SyncConnected).since(killedAt);
    Actor refuge = members[ensemble.serverOf(first).id() - 1];
    demo.step("move", roaming, refuge).message(first.session()).with("took", took).observe(stuck);
    timeAll(lab, movers, killedAt);
    demo.step("all-moved", refuge).with("count", movers.size()).observe(members);

    Code code = read(pinned);
    demo.step("refused", stuck, doomed).message("exists /").with("code", code);
    lab.section(
        "outcome",
        () -> {
          System.out.println("three addresses  " + first.states() + "  exists: " + read(first));
          System.out.println("one address      " + pinned.states() + "  exists: " + code);
        });
    lab.output(
        "words",
        "KeeperState      "
            + List.of(KeeperState.values())
            + "\nConnectionState  "
            + List.of(ConnectionState.values()));
    lab.claim(
        "pinned-is-stuck", code == Code.CONNECTIONLOSS && !pinned.isConnected(), pinned.states());
    lab.claim(
        "others-undisturbed",
        all.stream().allMatch(c -> movers.contains(c) || c.states().size() == 1));
    lab.claim("same-sessions", sessions.equals(movers.stream().map(ZkClient::session).toList()));
    lab.claim(
        "nodes-stay", !lab.parallelMap(movers, c -> c.exists("/" + c.session())).contains(false));
  }

  private static void timeAll(Lab lab, List<ZkClient> movers, long killedAt) throws Exception {
    Samples noticed = new Samples();
    Samples moved = new Samples();
    for (ZkClient mover : movers) {
      noticed.add(mover.states().await(Disconnected).since(killedAt));
      moved.add(mover.states().awaitAfter(killedAt, SyncConnected).since(killedAt));
    }
    lab.value("noticed", noticed);
    lab.value("moved", moved);
    lab.distributions("times", "event", "since-kill")
        .point("Disconnected", noticed)
        .point("SyncConnected", moved);
    lab.claimEquals(
        "states",
        List.of(List.of(SyncConnected, Disconnected, SyncConnected)),
        movers.stream().map(c -> c.states().events()).distinct().toList());
  }

  private static Code read(ZkClient client) throws InterruptedException {
    try {
      client.exists("/");
      return Code.OK;
    } catch (KeeperException e) {
      return e.code();
    }
  }
}
