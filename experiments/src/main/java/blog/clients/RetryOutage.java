package blog.clients;

import static blog.clients.RetryCase.BACKOFF;
import static blog.clients.RetryCase.FIVE;
import static blog.clients.RetryCase.FOREVER;
import static blog.clients.RetryCase.HASTY;
import static blog.clients.RetryCase.PATIENT;
import static java.util.Collections.nCopies;
import static java.util.stream.Collectors.toSet;
import static org.apache.zookeeper.KeeperException.Code.CONNECTIONLOSS;
import static org.apache.zookeeper.KeeperException.Code.OK;

import blog.clients.RetryCaller.Call;
import io.labpress.lab.Experiment;
import io.labpress.lab.Lab;
import io.labpress.lab.Samples;
import io.labpress.lab.SideBySide;
import io.labpress.lab.TableRecorder;
import io.labpress.zookeeper.ZkLink;
import io.labpress.zookeeper.ZkServer;
import java.time.Duration;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.apache.curator.framework.state.ConnectionState;
import org.apache.zookeeper.KeeperException.Code;

/** A server crashes under a call and is restarted. Which policies carry the call through? */
@SideBySide(seconds = 9)
public class RetryOutage implements Experiment {
  private static final Duration OUTAGE = Duration.ofMillis(3_400);
  private static final int CLIENTS = 5;
  private static final List<RetryCase> CASES = List.of(HASTY, FIVE, BACKOFF, PATIENT, FOREVER);

  @Override
  public void run(Lab lab) throws Exception {
    ZkServer server = ZkServer.start(lab);
    ZkLink link = server.link();
    List<List<RetryCaller>> callers =
        lab.parallelMap(CASES, retry -> lab.parallelMap(CLIENTS, i -> connect(lab, link, retry)));

    // The cut link hides the restart, however long that takes, and holds the requests in flight.
    link.cut();
    server.restart();
    Queue<Thread> threads = new ConcurrentLinkedQueue<>();
    FutureTask<List<List<Call>>> calls =
        new FutureTask<>(
            () ->
                lab.parallelMap(callers, same -> lab.parallelMap(same, one -> call(one, threads))));
    lab.background(calls::run);
    int all = CASES.size() * CLIENTS;
    lab.await(
        "every call waits for its reply",
        () -> threads.stream().filter(RetryOutage::awaitsReply).count() == all);

    // Only now do the clients lose their connections, and for the same time in every run.
    Duration outage =
        lab.time(
            () -> {
              link.refuse();
              lab.sleep(OUTAGE);
              link.heal();
            });
    lab.value("outage", outage);
    report(lab, calls.get());
  }

  /** With a long session, the client waits out the cut and only its policy decides. */
  private static RetryCaller connect(Lab lab, ZkLink link, RetryCase retry) throws Exception {
    RetryCaller caller =
        RetryCaller.start(lab, link, retry.policy(), builder -> builder.sessionTimeoutMs(30_000));
    caller.client().states().await(ConnectionState.CONNECTED);
    return caller;
  }

  private static Call call(RetryCaller caller, Queue<Thread> threads) throws Exception {
    threads.add(Thread.currentThread());
    return caller.call();
  }

  private static boolean awaitsReply(Thread thread) {
    return thread.getState() == Thread.State.WAITING
        && Stream.of(thread.getStackTrace())
            .anyMatch(frame -> frame.getMethodName().equals("submitRequest"));
  }

  private static void report(Lab lab, List<List<Call>> calls) {
    lab.value("clients", CLIENTS);
    TableRecorder table = lab.table("outcomes", "succeeded", "retries", "returned");
    for (int i = 0; i < CASES.size(); i++) {
      List<Call> same = calls.get(i);
      table.headedRow(
          CASES.get(i).key(),
          CASES.get(i).name(),
          same.stream().filter(call -> call.outcome() == OK).count(),
          Samples.of(same.stream().map(Call::retries).toList()),
          Samples.of(same.stream().map(Call::took).toList()));
    }
    List<Set<Code>> outcomes =
        calls.stream().map(same -> same.stream().map(Call::outcome).collect(toSet())).toList();
    lab.claimEquals("one-retry-fails", Set.of(CONNECTIONLOSS), outcomes.get(0));
    lab.claimEquals("others-outlast", nCopies(4, Set.of(OK)), outcomes.subList(1, 5));
  }
}
