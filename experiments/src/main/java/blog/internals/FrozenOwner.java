package blog.internals;

import static org.apache.zookeeper.CreateMode.EPHEMERAL;
import static org.apache.zookeeper.Watcher.Event.KeeperState.Expired;

import io.labpress.lab.Actor;
import io.labpress.lab.Demo;
import io.labpress.lab.Lab;
import io.labpress.lab.Moment;
import io.labpress.lab.State;
import io.labpress.zookeeper.ZkClient;
import io.labpress.zookeeper.ZkClientProcess;
import io.labpress.zookeeper.ZkServer;
import java.time.Duration;

/** A process that holds a lock is frozen for longer than its session. */
final class FrozenOwner {
  private FrozenOwner() {}

  static void record(Lab lab, ZkServer server, ZkClient rival) throws Exception {
    ZkClientProcess owner = server.connectProcess(SilentClient.TIMEOUT);
    Demo demo = lab.demo("pause");
    Actor first = demo.client("owner").probe(owner::observe);
    Actor second = demo.client("rival").probe(rival::observe);
    Actor zk = demo.server("server").probe(server::observeProcess);
    Actor lock = demo.data("lock", "/lock").probe(() -> rival.observe("/lock"));

    owner.create("/lock", EPHEMERAL);
    demo.step("acquire", first, zk).message("create /lock").observe(lock);
    rival.exists("/lock", true);
    demo.step("watch", second, zk).message("exists /lock");
    Moment frozen = owner.pause();
    demo.step("freeze", first).at(frozen);

    Moment deleted = rival.nodeEvents().awaitCount(1);
    Duration lostAfter = deleted.since(frozen);
    demo.step("expire", zk, lock).at(deleted).message("closeSession").with("after", lostAfter);
    lab.value("frozen-lost-after", lostAfter);
    lab.claim(
        "frozen-loses-node",
        lostAfter.toMillis() >= 4_000 && lostAfter.toMillis() < 8_500,
        lostAfter);
    demo.step("take-over", second, zk, () -> rival.create("/lock", EPHEMERAL))
        .message("create /lock")
        .observe(lock, first);

    Moment thawed = owner.resume();
    demo.stepAt(thawed, "thaw", first).state(first, State.up().with("session", owner.session()));
    Moment told = owner.awaitState(Expired);
    demo.step("learn", first).at(told).with("after", told.since(thawed));
    lab.output("server-log", server.log().awaitLine("Expiring session " + owner.session()));
  }
}
