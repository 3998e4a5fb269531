package blog.internals;

import static org.apache.zookeeper.CreateMode.EPHEMERAL;
import static org.apache.zookeeper.Watcher.Event.KeeperState.Disconnected;
import static org.apache.zookeeper.Watcher.Event.KeeperState.SyncConnected;

import io.labpress.lab.Actor;
import io.labpress.lab.Demo;
import io.labpress.lab.Experiment;
import io.labpress.lab.Lab;
import io.labpress.lab.Moment;
import io.labpress.lab.SideBySide;
import io.labpress.zookeeper.ZkClient;
import io.labpress.zookeeper.ZkClientProcess;
import io.labpress.zookeeper.ZkCodes;
import io.labpress.zookeeper.ZkServer;
import java.time.Duration;
import java.util.List;
import org.apache.zookeeper.KeeperException.Code;
import org.apache.zookeeper.data.Stat;

/** An ephemeral znode sees first its server killed, then its owner. Which does it survive? */
@SideBySide(seconds = 17)
public class EphemeralRestart implements Experiment {
  @Override
  public void run(Lab lab) throws Exception {
    ZkServer server = ZkServer.start(lab);
    // Long enough for a slow restart: the client gives up after 4/3 of it.
    ZkClientProcess owner = server.connectProcess(Duration.ofSeconds(10));
    Demo demo = lab.demo("steps");
    Actor app = demo.client("owner").probe(owner::observe);
    Actor host = demo.server("server").probe(server::observe);
    Actor node = demo.data("node", "/worker");

    ZkClient before = server.connect();
    owner.create("/worker", EPHEMERAL);
    demo.step("create", app, host)
        .message("create -e /worker")
        .state(node, before.observe("/worker"));
    long createdIn = before.stat("/worker").getCzxid();
    before.close();

    Moment serverKilled = server.kill();
    demo.step("kill-server", host).at(serverKilled);
    Moment disconnected = owner.awaitState(Disconnected);
    demo.step("disconnected", app).at(disconnected);
    server.restart();
    ZkClient after = server.connect();
    demo.step("restart", host, node).state(node, after.observe("/worker"));
    lab.await("the owner hears more", () -> owner.states().size() > 2);
    demo.step("reconnect", app, host).message(owner.session());
    Stat stat = after.exists("/worker", true);
    lab.claimEquals(
        "reconnects", List.of(SyncConnected, Disconnected, SyncConnected), owner.states());
    lab.claim(
        "survives-restart",
        stat != null
            && stat.getCzxid() == createdIn
            && stat.getEphemeralOwner() == owner.sessionId());

    Moment killed = owner.kill();
    demo.step("kill-owner", app).at(killed);
    lab.await(
        "the server has dropped the connection",
        () -> server.cons().stream().noneMatch(c -> c.sessionId() == owner.sessionId()));
    demo.step("connection-gone", host, node).state(node, after.observe("/worker"));
    lab.claim("outlives-connection", after.exists("/worker"));
    lab.claimEquals(
        "successor-is-refused",
        Code.NODEEXISTS,
        ZkCodes.of(() -> after.create("/worker", EPHEMERAL)));

    Moment deleted = after.nodeEvents().awaitCount(1);
    demo.step("expire", host, node)
        .at(deleted)
        .message("closeSession")
        .with("lingered", deleted.since(killed))
        .state(node, after.observe("/worker"));
    lab.output("log", server.log().awaitLine("Expiring session " + owner.session()));
  }
}
