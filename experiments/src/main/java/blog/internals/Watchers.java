package blog.internals;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.labpress.lab.Actor;
import io.labpress.lab.Demo;
import io.labpress.lab.Experiment;
import io.labpress.lab.Lab;
import io.labpress.lab.SideBySide;
import io.labpress.lab.State;
import io.labpress.zookeeper.Timeline;
import io.labpress.zookeeper.ZkClient;
import io.labpress.zookeeper.ZkServer;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.apache.zookeeper.KeeperException.Code;
import org.apache.zookeeper.WatchedEvent;
import org.apache.zookeeper.data.Stat;

/** What fires a watch, what does its event carry, and what is left of it afterwards? */
@SideBySide
public class Watchers implements Experiment {
  @Override
  public void run(Lab lab) throws Exception {
    ZkServer server = ZkServer.start(lab);
    long eventZxid = lifeOfOneWatch(lab, server);
    WatchTriggers.record(lab, server);
    WatchModes.Seen modes = WatchModes.record(lab, server);

    // What the article says of 3.8: it has all four differences, and no other version has them.
    List<Boolean> differences =
        List.of(
            eventZxid == WatchedEvent.NO_ZXID,
            modes.mixedEvents() == 1,
            modes.recursiveCount() == 2,
            modes.removal() != Code.OK);
    boolean old = server.srvr().version().startsWith("3.8.");
    lab.claimEquals("four-differences", Collections.nCopies(4, old), differences);
  }

  /** Returns the zxid in the event. */
  private static long lifeOfOneWatch(Lab lab, ZkServer server) throws Exception {
    ZkClient reader = server.connect();
    ZkClient writer = server.connect();
    Timeline<WatchedEvent> events = reader.nodeEvents();

    Demo demo = lab.demo("life");
    Actor watching = demo.client("reader").probe(() -> State.up().with("events", events.size()));
    Actor writing = demo.client("writer");
    Actor zk =
        demo.server("server").probe(() -> State.up().with("watches", server.mntr().watchCount()));
    Actor node = demo.data("node", "/config").probe(() -> writer.observe("/config"));

    writer.create("/config");
    demo.step("create", writing, zk).message("create /config").observe(node, watching);
    reader.getData("/config", true, null);
    demo.step("watch", watching, zk).message("getData /config, watch");
    long before = server.mntr().watchCount();

    Stat first = writer.setData("/config", "blue".getBytes(UTF_8), -1);
    demo.step("write", writing, zk).message("setData blue").observe(node);
    WatchedEvent event = events.awaitCount(1).event();
    demo.step("event", zk, watching).message(event.getType().name()).with("zxid", event.getZxid());
    long after = server.mntr().watchCount();

    writer.setData("/config", "green".getBytes(UTF_8), -1);
    demo.step("write-again", writing, zk).message("setData green").observe(node);
    reader.catchUp();
    demo.step("silence", watching).with("count", events.size());
    String value = new String(reader.getData("/config", false, null), UTF_8);
    demo.step("read", watching, zk).message("getData /config").with("value", value);

    lab.output("received", "write: mzxid=" + first.getMzxid() + "\nevent: " + event);
    lab.value("write-zxid", first.getMzxid());
    lab.value("event-zxid", event.getZxid());
    lab.value("events-of-two-writes", events.size());
    lab.value("fields", String.join(", ", eventFields()));
    lab.claimEquals("fires-once", 1, events.size());
    lab.claim("server-forgets", before == 1 && after == 0, before + " -> " + after);
    lab.claimEquals("no-data", List.of("eventType", "keeperState", "path", "zxid"), eventFields());
    lab.claimEquals("carries-zxid", first.getMzxid(), event.getZxid());
    return event.getZxid();
  }

  private static List<String> eventFields() {
    return Stream.of(WatchedEvent.class.getDeclaredFields())
        .filter(field -> !Modifier.isStatic(field.getModifiers()))
        .map(Field::getName)
        .sorted()
        .toList();
  }
}
