package blog.failures;

import io.labpress.lab.Fault;
import io.labpress.lab.Lab;
import io.labpress.zookeeper.ZkEnsemble;
import io.labpress.zookeeper.ZkRole;
import io.labpress.zookeeper.ZkServer;
import java.time.Duration;

/** The leader of two hangs and is killed, while the third member returns with an old log. */
final class HungLeader {
  private HungLeader() {}

  static void record(Lab lab, ZkEnsemble ensemble, ZkServer behind) throws Exception {
    ZkServer leader = ensemble.leader();
    ZkServer follower =
        ensemble.servers().stream()
            .filter(member -> !member.equals(leader) && !member.equals(behind))
            .findAny()
            .orElseThrow();

    Fault freeze = leader.pause();
    behind.launch();
    lab.sleep(Duration.ofMillis(500));
    leader.kill();
    Duration waited = follower.awaitRole(freeze, ZkRole.ELECTING).since(freeze);
    behind.awaitReady();
    Succession succession = Succession.after(freeze, ensemble);

    // The leader pings twice a tick, so the follower's own timeout needs at least 4.5 s.
    lab.claim("kill-ends-the-wait", Bounds.within(waited, 0.49, 4), waited);
    lab.claim("old-log-loses", succession.bestOfferWon() && ensemble.leader().equals(follower));
  }
}
