package blog.clients;

import static blog.clients.RetryCaller.CONNECTION_TIMEOUT;
import static blog.clients.RetryCaller.SESSION_TIMEOUT;
import static blog.clients.RetryCase.BACKOFF;
import static blog.clients.RetryCase.BOUNDED;
import static blog.clients.RetryCase.CAPPED;
import static blog.clients.RetryCase.ELAPSED;
import static blog.clients.RetryCase.ONCE;
import static blog.clients.RetryCase.THRICE;
import static io.labpress.lab.Values.word;
import static java.util.stream.Collectors.flatMapping;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static org.apache.curator.framework.state.ConnectionState.SUSPENDED;

import blog.clients.RetryCaller.Call;
import blog.clients.RetryLog.Decision;
import io.labpress.lab.ChartRecorder;
import io.labpress.lab.Experiment;
import io.labpress.lab.Lab;
import io.labpress.lab.Samples;
import io.labpress.lab.SideBySide;
import io.labpress.lab.TableRecorder;
import io.labpress.lab.Trials;
import io.labpress.zookeeper.ZkServer;
import java.util.List;
import java.util.stream.Stream;

/** How long does each policy keep a call waiting for a server that never comes back? */
@SideBySide(seconds = 18)
public class RetryGiveUp implements Experiment {
  private static final List<RetryCase> CASES =
      List.of(ONCE, THRICE, BACKOFF, CAPPED, BOUNDED, ELAPSED);

  /** One policy in one trial: in a client started after the crash, and in one that saw it. */
  private record Pair(RetryCase retry, Call fresh, List<Decision> background, Call dropped) {
    Stream<Call> calls() {
      return Stream.of(fresh, dropped);
    }
  }

  @Override
  public void run(Lab lab) throws Exception {
    lab.value("connection-timeout", CONNECTION_TIMEOUT);
    lab.value("session-timeout", SESSION_TIMEOUT);
    Trials<List<Pair>> trials = lab.trials(5, RetryGiveUp::trial);

    TableRecorder table = lab.table("times", "retries", "slept", "fresh", "dropped");
    ChartRecorder chart = lab.bars("spread", "policy", "took");
    for (RetryCase retry : CASES) {
      int row = CASES.indexOf(retry);
      Samples fresh = trials.sample(trial -> trial.get(row).fresh().took());
      Samples dropped = trials.sample(trial -> trial.get(row).dropped().took());
      Samples slept = trials.sample(trial -> trial.get(row).fresh().slept());
      Samples retries = trials.sample(trial -> trial.get(row).fresh().retries());
      table.headedRow(retry.key(), retry.name(), retries, slept, fresh, dropped);
      chart.point(word("fresh"), retry.name(), fresh).point(word("dropped"), retry.name(), dropped);
    }
    lab.section("sleeps", () -> trials.first().forEach(RetryGiveUp::print));

    List<Pair> pairs = trials.results().stream().flatMap(List::stream).toList();
    lab.value("fresh", Samples.of(pairs.stream().map(pair -> pair.fresh().took()).toList()));
    new RetryFindings(
            pairs.stream().collect(groupingBy(Pair::retry, flatMapping(Pair::calls, toList()))))
        .claim(lab);
  }

  private static List<Pair> trial(Lab lab) throws Exception {
    ZkServer server = ZkServer.start(lab);
    List<RetryCaller> connected =
        lab.parallelMap(CASES, retry -> RetryCaller.connect(lab, server, retry.policy()));
    server.kill();
    return lab.parallelMap(
        CASES,
        retry -> {
          RetryCaller dropped = connected.get(CASES.indexOf(retry));
          dropped.client().states().await(SUSPENDED);
          RetryCaller fresh = RetryCaller.start(lab, server, retry.policy());
          List<Call> calls = lab.parallelMap(List.of(fresh, dropped), RetryCaller::call);
          return new Pair(retry, calls.get(0), fresh.awaitBackground(lab), calls.get(1));
        });
  }

  private static void print(Pair pair) {
    Call call = pair.fresh();
    String curator = pair.background().get(0).thread().getName();
    System.out.printf(
        "%s: %s after %d ms%n", pair.retry().name(), call.outcome(), call.took().toMillis());
    System.out.printf("  %-20s %s%n", "forPath()", RetryLog.sleeps(call.decisions()));
    System.out.printf("  %-20s %s%n", curator, RetryLog.sleeps(pair.background()));
  }
}
