package blog.internals;

import static java.time.format.DateTimeFormatter.ISO_LOCAL_TIME;
import static org.apache.zookeeper.CreateMode.EPHEMERAL;

import io.labpress.lab.Actor;
import io.labpress.lab.Demo;
import io.labpress.lab.Experiment;
import io.labpress.lab.Lab;
import io.labpress.lab.SideBySide;
import io.labpress.lab.State;
import io.labpress.lab.TableRecorder;
import io.labpress.zookeeper.ZkClient;
import io.labpress.zookeeper.ZkEnsemble;
import io.labpress.zookeeper.ZkIds;
import io.labpress.zookeeper.ZkServer;
import io.labpress.zookeeper.status.Dump;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What is in a session id, and which member of an ensemble keeps a session's deadline? */
@SideBySide(seconds = 15)
public class SessionTracking implements Experiment {
  private static final Duration TIMEOUT = Duration.ofSeconds(9);

  // region id
  private record Id(long server, long clock, long counter) {
    static Id of(long id) {
      return new Id(id >>> 56, (id >>> 16) & 0xff_ffff_ffffL, id & 0xffff);
    }
  }

  // endregion

  @Override
  public void run(Lab lab) throws Exception {
    long startedAt = System.nanoTime();
    ZkEnsemble ensemble = ZkEnsemble.start(lab, 3);
    followOneSession(lab, ensemble.leader(), ensemble.followers().get(0));

    List<ZkClient> clients = new ArrayList<>();
    for (ZkServer server : ensemble.servers()) {
      clients.add(server.connect(TIMEOUT));
      clients.add(server.connect(Duration.ofSeconds(30)));
    }
    readIds(lab, ensemble, clients, startedAt);
    readBuckets(lab, ensemble, clients);
  }

  private void followOneSession(Lab lab, ZkServer leader, ZkServer follower) throws Exception {
    Demo demo = lab.demo("life");
    Actor app = demo.client("client");
    Actor near = demo.server("follower").probe(() -> observe(follower));
    Actor head = demo.server("leader").probe(() -> observe(leader));
    demo.step("empty", head).observe(near);

    ZkClient client = follower.connect(TIMEOUT);
    app.probe(client::observe);
    demo.step("connect", app, near).message("ConnectRequest").with("myid", follower.id());
    demo.step("replicate", near, head).message("createSession");
    long global = leader.mntr().globalSessions();
    lab.value("leader-sessions", global);
    lab.value("leader-connections", leader.cons().size());
    lab.claim("leader-counts-it", global == 1 && leader.cons().isEmpty(), global);

    client.create("/worker", EPHEMERAL);
    Actor node = demo.data("node", "/worker");
    demo.step("create", app, node).state(node, client.observe("/worker")).observe(near, head);
    long zxid = leader.srvr().zxid();

    lab.sleep(TIMEOUT.dividedBy(3));
    lab.await("a ping", () -> follower.cons().get(0).lastOperation().equals("PING"));
    Instant deadline = deadline(leader).orElseThrow();
    demo.step("ping", app, near).message("ping");
    lab.sleep(Duration.ofSeconds(5)); // Time for one more ping, and for the leader to hear of it.
    Duration moved = Duration.between(deadline, deadline(leader).orElseThrow());
    demo.step("touch", near, head).message("PING").with("moved", moved);
    lab.claim("ping-moves-deadline", moved.toSeconds() >= 1, moved);
    lab.claimEquals("ping-is-no-transaction", 0, leader.srvr().zxid() - zxid);

    client.close();
    demo.step("close", app, near).message("closeSession");
    lab.await("the node goes", () -> leader.dump().ephemerals().isEmpty());
    demo.step("closed", head, node).state(node, State.absent()).observe(near);
  }

  private void readIds(Lab lab, ZkEnsemble ensemble, List<ZkClient> clients, long startedAt)
      throws Exception {
    TableRecorder table = lab.table("ids", "myid", "top-byte", "clock", "counter");
    List<Id> ids = clients.stream().map(client -> Id.of(client.getSessionId())).toList();
    List<Long> myids = clients.stream().map(c -> (long) ensemble.serverOf(c).id()).toList();
    for (int i = 0; i < ids.size(); i++) {
      Id id = ids.get(i);
      table.headedRow(
          "id" + i,
          clients.get(i).session(),
          myids.get(i),
          id.server(),
          ZkIds.hex(id.clock()),
          id.counter());
    }
    lab.claimEquals("top-byte-is-myid", myids, ids.stream().map(Id::server).toList());
    long step = clients.get(1).getSessionId() - clients.get(0).getSessionId();
    lab.claimEquals("ids-count-up", 1, step);

    long serverClock = ensemble.server(1).cons().get(0).lastResponse().toMillis();
    Duration age = Duration.ofMillis(serverClock - ids.get(0).clock());
    lab.value("clock-age", age);
    lab.claim(
        "clock-is-monotonic",
        !age.isNegative() && age.toNanos() < System.nanoTime() - startedAt,
        age);
  }

  private void readBuckets(Lab lab, ZkEnsemble ensemble, List<ZkClient> clients) throws Exception {
    ZkServer follower = ensemble.followers().get(0);
    String answer = ensemble.leader().ask("dump");
    lab.output("leader-dump", sessionsIn(answer));
    lab.output("follower-dump", sessionsIn(follower.ask("dump")));

    Dump dump = Dump.parse(answer);
    long buckets = dump.buckets().stream().filter(b -> !b.sessionIds().isEmpty()).count();
    List<Integer> timeouts =
        dump.sessionIds().stream()
            .flatMap(id -> clients.stream().filter(client -> client.getSessionId() == id))
            .map(ZkClient::getSessionTimeout)
            .toList();
    lab.value("sessions", timeouts.size());
    lab.value("buckets", buckets);
    lab.claimEquals("queued-by-expiry", List.of(9000, 9000, 9000, 30000, 30000, 30000), timeouts);
    lab.claim("buckets-are-shared", buckets < clients.size(), buckets);
    lab.claimEquals("follower-has-no-queue", List.of(), follower.dump().buckets());
    lab.claimEquals("follower-counts-all", clients.size(), follower.mntr().globalSessions());
  }

  private static String sessionsIn(String dump) {
    return dump.substring(0, dump.indexOf("ephemeral nodes dump:"));
  }

  private static Optional<Instant> deadline(ZkServer server) throws IOException {
    return server.dump().buckets().stream()
        .filter(bucket -> !bucket.sessionIds().isEmpty())
        .map(Dump.Bucket::expiresAt)
        .findFirst();
  }

  private static State observe(ZkServer server) throws IOException {
    State state = server.observe().with("global-sessions", server.mntr().globalSessions());
    return deadline(server)
        .map(at -> state.with("deadline", at.atOffset(ZoneOffset.UTC).format(ISO_LOCAL_TIME)))
        .orElse(state);
  }
}
