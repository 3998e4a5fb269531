package blog.internals;

import static org.apache.zookeeper.Watcher.Event.KeeperState.SyncConnected;

import io.labpress.lab.Actor;
import io.labpress.lab.Demo;
import io.labpress.lab.Experiment;
import io.labpress.lab.Lab;
import io.labpress.lab.SideBySide;
import io.labpress.lab.State;
import io.labpress.lab.Task;
import io.labpress.zookeeper.ZkClient;
import io.labpress.zookeeper.ZkConfig;
import io.labpress.zookeeper.ZkServer;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.apache.zookeeper.KeeperException;

/** What do a client and a monitor see while maxClientCnxns is reached, and after a close? */
@SideBySide(seconds = 12)
public class RefusedClient implements Experiment {
  @Override
  public void run(Lab lab) throws Exception {
    ZkServer server = ZkServer.start(lab, ZkConfig.defaults().set("maxClientCnxns", 5));
    Door door = Door.knock(server, 8);
    lab.value("admitted", door.admitted().size());
    lab.value("refused", door.refused().size());
    lab.claimEquals("admits-five", 5, door.admitted().size());
    lab.output("log", server.log().awaitLine("Too many connections"));

    // Three clients would race for the slot that is freed below, so a single new one takes over.
    lab.parallel(door.refused(), ZkClient::close);
    followOne(lab, server, door.admitted());
  }

  private void followOne(Lab lab, ZkServer server, List<ZkClient> five) throws Exception {
    Demo demo = lab.demo("full");
    Actor inside = demo.client("inside").probe(() -> observe(five));
    Actor sixth = demo.client("sixth");
    Actor monitor = demo.client("monitor");
    Actor zk = demo.server("server").probe(server::observeProcess);
    demo.step("filled", inside, zk);

    ZkClient late = server.open(Duration.ofSeconds(4));
    sixth.probe(() -> observe(late));
    demo.step("knock", sixth, zk).message("TCP connect");
    String call = outcome(() -> late.exists("/"));
    demo.step("hang-up", zk, sixth).message("TCP close").with("outcome", call);

    lab.sleep(Duration.ofSeconds(8)); // Twice the session timeout that it asked for.
    demo.step("retry", sixth);
    lab.claimEquals("call-fails", "ConnectionLossException", call);
    lab.claimEquals("no-event", List.of(), late.states().events());
    lab.value("events", late.states().size());
    lab.output(
        "seen",
        """
        exists("/")     %s
        getState()      %s
        getSessionId()  %s
        watcher events  %s
        """
            .formatted(call, late.getState(), late.session(), late.states()));

    String ruok = outcome(() -> server.ask("ruok"));
    demo.step("ruok", monitor, zk).message("ruok").state(monitor, State.up().with("answer", ruok));
    lab.claim("commands-refused", !ruok.equals("OK"), ruok);
    lab.claimEquals("insiders-unharmed", "OK", outcome(() -> five.get(1).create("/still-works")));

    five.get(0).close();
    long closedAt = System.nanoTime();
    demo.step("leave", inside, zk).message("closeSession");
    Duration waited = late.states().await(SyncConnected).since(closedAt);
    demo.step("admit", zk, sixth).message("ConnectResponse").with("waited", waited);
    lab.claim("close-frees-slot", waited.toSeconds() < 5 && late.exists("/still-works"), waited);

    five.get(1).close();
    lab.await("a free slot", () -> server.mode().isPresent());
    long rejected = server.mntr().count("zk_connection_rejected");
    demo.step("mntr", monitor, zk)
        .message("mntr")
        .with("rejected", rejected)
        .state(monitor, State.up().with("rejected", rejected))
        .observe(inside);
    lab.value("rejected", rejected);
    // Three refused at first, the sixth once and ruok once: all beyond five are retries.
    lab.claim("retries-are-counted", rejected > 5, rejected);
  }

  private static String outcome(Task call) throws Exception {
    try {
      call.run();
      return "OK";
    } catch (KeeperException | IOException e) {
      return e.getClass().getSimpleName();
    }
  }

  private static State observe(List<ZkClient> clients) {
    return State.up()
        .with("connections", clients.stream().filter(c -> c.getState().isConnected()).count());
  }

  private static State observe(ZkClient client) {
    return State.up()
        .with("state", client.getState())
        .with("session", client.session())
        .with("events", client.states().size());
  }
}
