package blog.clients;

import static org.apache.curator.framework.state.ConnectionState.CONNECTED;
import static org.apache.curator.framework.state.ConnectionState.LOST;
import static org.apache.curator.framework.state.ConnectionState.RECONNECTED;
import static org.apache.curator.framework.state.ConnectionState.SUSPENDED;
import static org.apache.zookeeper.CreateMode.EPHEMERAL;

import blog.clients.RetryCaller.Call;
import blog.clients.RetryLog.Decision;
import io.labpress.lab.Actor;
import io.labpress.lab.Demo;
import io.labpress.lab.Experiment;
import io.labpress.lab.Lab;
import io.labpress.lab.Moment;
import io.labpress.lab.SideBySide;
import io.labpress.zookeeper.CuratorClient;
import io.labpress.zookeeper.ZkClient;
import io.labpress.zookeeper.ZkIds;
import io.labpress.zookeeper.ZkServer;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.apache.curator.retry.RetryForever;
import org.apache.zookeeper.KeeperException.Code;

/** RetryForever, and an outage longer than the session. What does the caller get to know? */
@SideBySide(seconds = 16)
public class RetryEndless implements Experiment {
  private static final int SESSION_MS = 6_000;

  @Override
  public void run(Lab lab) throws Exception {
    ZkServer server = ZkServer.start(lab);
    var settings = RetryCaller.settings(new RetryForever(200)).sessionTimeoutMs(SESSION_MS);
    RetryCaller caller = RetryCaller.connect(lab, server, settings);
    CuratorClient client = caller.client();
    ZkClient observer = server.connect();
    Demo demo = lab.demo("story");
    Actor app = demo.client("curator", "Curator").probe(client::observe);
    Actor zk = demo.server("server").probe(server::observeProcess);
    Actor lock = demo.data("lock", "/lock").probe(() -> observer.observe("/lock"));

    client.framework().create().withMode(EPHEMERAL).forPath("/lock", new byte[0]);
    long firstSession = client.sessionId();
    demo.step("creates", app, zk).message("create /lock").observe(lock);

    Moment killed = server.kill();
    demo.step("killed", zk).at(killed);
    Moment suspended = client.states().await(SUSPENDED);
    demo.step("calls", app).at(suspended);
    FutureTask<Call> pending = new FutureTask<>(caller::call);
    lab.background(pending::run);

    Moment lost = client.states().await(LOST);
    demo.step("lost", app).at(lost).with("after", lost.since(killed));
    server.restart();
    Moment restarted = Moment.now();
    demo.step("restarted", zk).at(restarted);
    Call call = pending.get();
    Moment reconnected = client.states().await(RECONNECTED);
    demo.step("returns", zk, app)
        .at(reconnected)
        .message(call.outcome().name())
        .with("took", call.took());
    for (Decision failed : call.decisions()) {
      demo.stepAt(failed.askedAt(), "retries-again", app)
          .with("n", failed.retryCount() + 1)
          .with("sleep", failed.sleep());
    }

    lab.await("the observer is back", observer::isConnected);
    lab.await("the old session's node is gone", () -> !observer.exists("/lock"));
    demo.step("reaped", zk, lock).message("delete /lock");

    lab.value("down", restarted.since(killed));
    lab.value("lost", lost.since(killed));
    lab.value("took", call.took());
    lab.value("retries", call.retries());
    lab.value("old-session", ZkIds.hex(firstSession));
    lab.value("new-session", ZkIds.hex(client.sessionId()));
    lab.claimEquals("call-succeeds", Code.OK, call.outcome());
    lab.claim("session-replaced", client.sessionId() != firstSession);
    lab.claimEquals(
        "listener-is-told",
        List.of(CONNECTED, SUSPENDED, LOST, RECONNECTED),
        client.states().events());
    // Curator first closes the old client, which may have to finish an attempt of up to 2.1 s.
    long late = lost.since(suspended).toMillis() - SESSION_MS;
    lab.claim("lost-after-timeout", late > -500 && late < 2_600, lost.since(suspended));
  }
}
