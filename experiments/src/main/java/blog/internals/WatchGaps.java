package blog.internals;

import io.labpress.lab.Actor;
import io.labpress.lab.Demo;
import io.labpress.lab.Experiment;
import io.labpress.lab.Lab;
import io.labpress.lab.SideBySide;
import io.labpress.lab.State;
import io.labpress.zookeeper.Timeline;
import io.labpress.zookeeper.ZkClient;
import io.labpress.zookeeper.ZkServer;
import org.apache.zookeeper.WatchedEvent;
import org.apache.zookeeper.data.Stat;

/** The gaps in which writes go unreported, held open on purpose so that no race decides. */
@SideBySide
public class WatchGaps implements Experiment {
  @Override
  public void run(Lab lab) throws Exception {
    ZkServer server = ZkServer.start(lab);
    beforeWatchingAgain(lab, server);
    betweenReadAndWatch(lab, server);
    PersistentGaps.record(lab, server);
  }

  private static void beforeWatchingAgain(Lab lab, ZkServer server) throws Exception {
    ZkClient reader = server.connect();
    ZkClient writer = server.connect();
    Timeline<WatchedEvent> events = reader.nodeEvents();
    Stat known = new Stat();
    Demo demo = lab.demo("gap");
    Actor watching = demo.client("reader");
    watching.probe(
        () -> State.up().with("events", events.size()).with("knows", known.getVersion()));
    Actor writing = demo.client("writer");
    Actor zk =
        demo.server("server").probe(() -> State.up().with("watches", server.mntr().watchCount()));
    Actor node = demo.data("node", "/counter").probe(() -> writer.observe("/counter"));

    writer.create("/counter");
    reader.getData("/counter", true, known);
    demo.step("watch", watching, zk).message("getData, watch").observe(node);
    writer.setData("/counter", new byte[0], -1);
    demo.step("write", writing, zk).message("setData").observe(node);
    events.awaitCount(1);
    demo.step("event", zk, watching).message("NodeDataChanged");
    for (int i = 0; i < 2; i++) {
      int version = writer.setData("/counter", new byte[0], -1).getVersion();
      demo.step("unwatched", writing, zk).message("setData").with("version", version).observe(node);
    }
    reader.getData("/counter", true, known);
    reader.catchUp();
    demo.step("reread", watching, zk).message("getData, watch").with("version", known.getVersion());
    lab.claim(
        "gap-merges-writes",
        events.size() == 1 && known.getVersion() == 3,
        "events=" + events.size() + " version=" + known.getVersion());

    writer.setData("/counter", new byte[0], -1);
    demo.step("write", writing, zk).message("setData").observe(node);
    events.awaitCount(2);
    demo.step("event", zk, watching).message("NodeDataChanged");
  }

  private static void betweenReadAndWatch(Lab lab, ZkServer server) throws Exception {
    ZkClient reader = server.connect();
    int known = reader.stat(reader.create("/late")).getVersion();
    int latest = server.connect().setData("/late", new byte[0], -1).getVersion();
    reader.exists("/late", true);
    reader.catchUp();
    lab.claim("late-watch-stays-stale", known < latest && reader.nodeEvents().size() == 0);
  }
}
