package blog.clients;

import blog.clients.RetryLog.Decision;
import io.labpress.lab.Experiment;
import io.labpress.lab.Lab;
import io.labpress.lab.SideBySide;
import io.labpress.zookeeper.ZkIds;
import io.labpress.zookeeper.ZkServer;
import java.lang.reflect.Method;
import java.util.List;
import org.apache.curator.RetryPolicy;
import org.apache.curator.framework.imps.CuratorFrameworkImpl;
import org.apache.curator.framework.imps.EnsembleTracker;
import org.apache.curator.framework.state.ConnectionState;
import org.apache.curator.retry.RetryNTimes;

/** One call, one policy: so who is the second thread that asks it? */
@SideBySide(seconds = 7)
public class RetryThreads implements Experiment {
  private static final RetryPolicy POLICY = new RetryNTimes(3, 200);

  @Override
  public void run(Lab lab) throws Exception {
    // What does a client ask of a live server, if the application sets no watch?
    ZkServer server = ZkServer.start(lab);
    RetryCaller dropped = RetryCaller.connect(lab, server, POLICY);
    RetryCaller plain = withoutTracker(lab, server);
    plain.client().states().await(ConnectionState.CONNECTED);
    lab.parallel(List.of(dropped, plain), RetryCaller::call);
    EnsembleTracker tracker = trackerOf(dropped);
    lab.await("the tracker has its answers", () -> !tracker.hasOutstanding());
    List<String> watches =
        server.ask("wchp").lines().map(String::strip).filter(line -> !line.isEmpty()).toList();
    lab.output("watches", String.join("\n  ", watches));
    lab.claimEquals(
        "tracker-watches-config",
        List.of("/zookeeper/config", ZkIds.hex(dropped.client().sessionId())),
        watches);

    // Who asks the policy once that server is dead?
    server.kill();
    RetryCaller idle = RetryCaller.start(lab, server, POLICY);
    RetryCaller fresh = RetryCaller.start(lab, server, POLICY);
    RetryCaller untracked = withoutTracker(lab, server);
    lab.parallel(List.of(fresh, untracked, dropped), RetryCaller::call);
    List<Decision> background = idle.awaitBackground(lab);
    fresh.awaitBackground(lab);

    lab.value("thread", background.get(0).thread().getName());
    lab.table("askers", "by-application", "by-curator")
        .row("fresh", byOthers(fresh), byCurator(fresh))
        .row("idle", byOthers(idle), byCurator(idle))
        .row("untracked", byOthers(untracked), byCurator(untracked))
        .row("dropped", byOthers(dropped), byCurator(dropped));
    lab.claimEquals("separate-counts", List.of(4, 4), List.of(byOthers(fresh), byCurator(fresh)));
    lab.claimEquals("asks-without-a-call", 4, byCurator(idle));
    lab.claimEquals("stops-without-tracker", 0, byCurator(untracked));
    lab.claimEquals("quiet-once-connected", 0, byCurator(dropped));
  }

  private static RetryCaller withoutTracker(Lab lab, ZkServer server) {
    return RetryCaller.start(lab, server, POLICY, builder -> builder.ensembleTracker(false));
  }

  /** Curator does not publish it. */
  private static EnsembleTracker trackerOf(RetryCaller caller) throws Exception {
    Method getter = CuratorFrameworkImpl.class.getDeclaredMethod("getEnsembleTracker");
    getter.setAccessible(true);
    return (EnsembleTracker) getter.invoke(caller.client().framework());
  }

  private static int byCurator(RetryCaller caller) {
    return caller.inBackground().size();
  }

  private static int byOthers(RetryCaller caller) {
    return caller.log().decisions.size() - byCurator(caller);
  }
}
