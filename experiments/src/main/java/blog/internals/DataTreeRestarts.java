package blog.internals;

import io.labpress.lab.Actor;
import io.labpress.lab.Demo;
import io.labpress.lab.Lab;
import io.labpress.lab.Samples;
import io.labpress.lab.State;
import io.labpress.zookeeper.ZkServer;
import io.labpress.zookeeper.status.Mntr;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Kills a loaded server again and again. Only the first start has a log to replay. */
final class DataTreeRestarts {
  private static final int FROM_SNAPSHOT = 3;

  private record Restart(Duration serving, Duration snapshot, long replayed, long znodes) {}

  private DataTreeRestarts() {}

  static void record(Lab lab, ZkServer server, Duration emptyRestart, Demo demo, Actor zk)
      throws Exception {
    long znodes = server.srvr().nodeCount();
    List<Restart> all = new ArrayList<>();
    for (int i = 0; i <= FROM_SNAPSHOT; i++) {
      server.kill();
      if (i < 2) {
        demo.step("kill", zk).state(zk, server.observeProcess());
      }
      Duration took = server.restart();
      Mntr mntr = server.mntr();
      Restart restart =
          new Restart(
              took,
              mntr.millis("zk_max_startup_snap_load_time"),
              mntr.count("zk_max_startup_txns_loaded"),
              mntr.znodeCount());
      all.add(restart);
      if (i < 2) {
        demo.step("restart", zk)
            .with("replayed", restart.replayed())
            .with("took", took)
            .state(zk, State.up().with("znodes", restart.znodes()));
      }
    }

    Restart first = all.get(0);
    List<Restart> later = all.subList(1, all.size());
    Samples serving = Samples.of(later, Restart::serving);
    lab.value("empty-restart", emptyRestart);
    lab.claim(
        "restart-grows",
        serving.median().duration().compareTo(emptyRestart) > 0,
        serving.median().duration());
    lab.table("restarts", "replayed", "snapshot", "serving")
        .row("first", first.replayed(), first.snapshot(), first.serving())
        .row(
            "later",
            Samples.of(later, Restart::replayed),
            Samples.of(later, Restart::snapshot),
            serving);
    lab.claimEquals(
        "tree-is-rebuilt", List.of(znodes), all.stream().map(Restart::znodes).distinct().toList());
    lab.claim("log-first", first.replayed() > 0, first.replayed());
    lab.claimEquals(
        "snapshot-alone", List.of(0L), later.stream().map(Restart::replayed).distinct().toList());
  }
}
