package blog.internals;

import static org.apache.zookeeper.Watcher.Event.KeeperState.SyncConnected;

import io.labpress.lab.Actor;
import io.labpress.lab.Demo;
import io.labpress.lab.Experiment;
import io.labpress.lab.Lab;
import io.labpress.lab.Moment;
import io.labpress.lab.SideBySide;
import io.labpress.lab.State;
import io.labpress.zookeeper.ZkClient;
import io.labpress.zookeeper.ZkCodes;
import io.labpress.zookeeper.ZkConfig;
import io.labpress.zookeeper.ZkServer;
import java.time.Duration;
import java.util.List;
import org.apache.zookeeper.KeeperException.Code;
import org.apache.zookeeper.ZooKeeper.States;

/** What do a client and a monitor see while maxClientCnxns is reached, and after a close? */
@SideBySide(seconds = 12)
public class RefusedClient implements Experiment {
  private static final Duration SESSION = Duration.ofSeconds(4);

  /** All that an application can learn from its client. */
  private record View(Code call, States state, String session, int events) {
    static View of(ZkClient client) throws Exception {
      Code call = ZkCodes.of(() -> client.exists("/"));
      return new View(call, client.getState(), client.session(), client.states().size());
    }
  }

  @Override
  public void run(Lab lab) throws Exception {
    ZkServer dead = ZkServer.start(lab);
    dead.kill();
    ZkServer server = ZkServer.start(lab, ZkConfig.defaults().set("maxClientCnxns", 5));
    Door door = Door.knock(server, 8);
    lab.value("admitted", door.admitted().size());
    lab.value("refused", door.refused().size());
    lab.claimEquals("admits-five", 5, door.admitted().size());

    // Three clients would race for the slot that is freed below, so a single new one takes over.
    lab.parallel(door.refused(), ZkClient::close);
    followOne(lab, server, door.admitted(), dead.open(SESSION));

    List<String> reasons = server.log().linesWith("Too many connections");
    lab.output("log", reasons.stream().findFirst().orElse(""));
    lab.claim("log-gives-reason", !reasons.isEmpty());
  }

  private void followOne(Lab lab, ZkServer server, List<ZkClient> five, ZkClient ofDeadServer)
      throws Exception {
    Demo demo = lab.demo("full");
    Actor inside = demo.client("inside").probe(() -> observe(five));
    Actor sixth = demo.client("sixth");
    Actor monitor = demo.client("monitor");
    Actor zk = demo.server("server").probe(server::observeProcess);
    demo.step("filled", inside, zk);

    Moment opened = Moment.now();
    ZkClient late = server.open(SESSION);
    sixth.probe(
        () -> State.up().with("session", late.session()).with("events", late.states().size()));
    demo.step("knock", sixth, zk).at(opened).message("TCP connect");
    Code call = ZkCodes.of(() -> late.exists("/"));
    demo.step("hang-up", zk, sixth).message("TCP close").with("outcome", call);

    lab.sleep(SESSION.multipliedBy(2));
    demo.step("retry", sixth);
    List<View> views = lab.parallelMap(List.of(late, ofDeadServer), View::of);
    View refused = views.get(0);
    View down = views.get(1);
    lab.table("seen", "at-limit", "server-down")
        .headedRow("call", "exists(\"/\")", refused.call, down.call)
        .headedRow("state", "getState()", refused.state, down.state)
        .headedRow("session", "getSessionId()", refused.session, down.session)
        .row("events", refused.events, down.events);
    lab.value("events", refused.events);
    lab.claimEquals("call-fails", Code.CONNECTIONLOSS, call);
    lab.claimEquals("no-event", 0, refused.events);
    lab.claimEquals("like-a-dead-server", down, refused);

    boolean serving = server.mode().isPresent(); // It sends srvr.
    demo.step("srvr", monitor, zk)
        .message("srvr")
        .state(monitor, State.up().with("answered", serving));
    lab.claim("commands-refused", !serving);
    lab.claimEquals("insiders-unharmed", Code.OK, ZkCodes.of(() -> five.get(1).create("/works")));

    Moment closed = Moment.now();
    five.get(0).close();
    demo.step("leave", inside, zk).at(closed).message("closeSession");
    Moment admitted = late.states().await(SyncConnected);
    Duration waited = admitted.since(closed);
    demo.step("admit", zk, sixth).at(admitted).message("ConnectResponse").with("waited", waited);
    // Its attempts are at most 2.1 s apart.
    lab.claim("close-frees-slot", waited.toMillis() < 3_000, waited);

    five.get(1).close();
    lab.await("a free slot", () -> server.mode().isPresent());
    long rejected = server.mntr().count("zk_connection_rejected");
    demo.step("mntr", monitor, zk)
        .message("mntr")
        .with("rejected", rejected)
        .state(monitor, State.up().with("rejected", rejected))
        .observe(inside);
    lab.value("rejected", rejected);
    // Three refused at first, the sixth once and srvr once: all beyond five are retries.
    lab.claim("retries-are-counted", rejected > 5, rejected);
  }

  private static State observe(List<ZkClient> clients) {
    return State.up()
        .with("connections", clients.stream().filter(c -> c.getState().isConnected()).count());
  }
}
