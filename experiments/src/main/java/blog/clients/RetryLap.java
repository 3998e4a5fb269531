package blog.clients;

import static io.labpress.lab.Values.word;

import io.labpress.lab.ChartRecorder;
import io.labpress.lab.Experiment;
import io.labpress.lab.Lab;
import io.labpress.lab.Samples;
import io.labpress.lab.SideBySide;
import io.labpress.lab.TableRecorder;
import io.labpress.lab.Task;
import io.labpress.zookeeper.ZkClient;
import io.labpress.zookeeper.ZkServer;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.curator.retry.RetryNTimes;
import org.apache.zookeeper.KeeperException.ConnectionLossException;

/** What sets the time to give up: the sleeps, the connection timeout, or something else? */
@SideBySide(seconds = 16)
public class RetryLap implements Experiment {
  private static final Duration LONG_SESSION = Duration.ofSeconds(40);
  private static final Duration LAP = Duration.ofMillis(1_100);

  private record Settings(int retries, int sleepMs, int connectionTimeoutMs) {
    /** The usual guess: each attempt waits out the connection timeout, and each retry sleeps. */
    Duration guess() {
      return Duration.ofMillis((retries + 1L) * connectionTimeoutMs + (long) retries * sleepMs);
    }
  }

  @Override
  public void run(Lab lab) throws Exception {
    ZkServer server = ZkServer.start(lab);
    List<ZkClient> connected = server.connectMany(10, LONG_SESSION);
    // A first Curator client loads its classes, which would delay the measured ones by a lap.
    RetryCaller warmUp = RetryCaller.connect(lab, server, new RetryNTimes(5, 100));
    warmUp.call();
    warmUp.client().framework().close();
    server.kill();
    lab.parallel(
        List.<Task>of(
            () -> withoutCurator(lab, server, connected),
            () -> byRetries(lab, server),
            () -> byOtherSettings(lab, server)),
        Task::run);
  }

  private static void withoutCurator(Lab lab, ZkServer dead, List<ZkClient> connected)
      throws Exception {
    Samples fresh = new Samples();
    Samples dropped = new Samples();
    lab.parallel(
        2 * connected.size(),
        i -> {
          if (i < connected.size()) {
            timeLaps(lab, connected.get(i), dropped);
          } else {
            timeLaps(lab, dead.open(LONG_SESSION), fresh);
          }
        });
    lab.value("fresh", fresh);
    lab.value("dropped", dropped);
    lab.distributions("laps", "plain-client", "lap")
        .point(word("fresh"), fresh)
        .point(word("dropped"), dropped);

    long freshMs = fresh.median().duration().toMillis();
    long extraMs = dropped.median().duration().toMillis() - freshMs;
    lab.claim("lap-is-fixed", freshMs >= 1050 && freshMs < 1350, fresh);
    lab.claim("jitter-once-connected", extraMs > 150 && extraMs < 1000, dropped);
  }

  // region laps
  /** The time from one ConnectionLossException to the next, with no sleep in between. */
  private static void timeLaps(Lab lab, ZkClient client, Samples laps) throws Exception {
    fail(client);
    for (int i = 0; i < 5; i++) {
      laps.add(lab.time(() -> fail(client)));
    }
  }

  private static void fail(ZkClient client) throws Exception {
    try {
      client.exists("/");
    } catch (ConnectionLossException expected) {
      return;
    }
    throw new AssertionError("A dead server answered");
  }

  // endregion

  private static void byRetries(Lab lab, ZkServer dead) throws Exception {
    List<Settings> cases =
        IntStream.rangeClosed(1, 5).mapToObj(n -> new Settings(n, 100, 500)).toList();
    List<Samples> took = lab.parallelMap(cases, settings -> timeToGiveUp(lab, dead, settings));
    ChartRecorder chart = lab.lines("growth", "retries", "took");
    Samples extraLaps = new Samples();
    Samples overGuess = new Samples();
    for (int i = 0; i < cases.size(); i++) {
      Duration median = took.get(i).median().duration();
      extraLaps.add((double) median.toMillis() / LAP.toMillis() - cases.get(i).retries());
      overGuess.add(median.minus(cases.get(i).guess()));
      chart.point(word("measured"), cases.get(i).retries(), took.get(i));
      chart.point(word("guess"), cases.get(i).retries(), cases.get(i).guess());
    }
    lab.claim("one-lap-more", Math.round(extraLaps.median().amount()) == 1, extraLaps);
    lab.claim("guess-is-too-low", overGuess.min().amount() > 0, overGuess);
    Duration perRetry = gap(took.get(0), took.get(4)).dividedBy(4);
    lab.value("per-retry", perRetry);
    lab.claim(
        "one-lap-per-retry", perRetry.toMillis() > 800 && perRetry.toMillis() < 1500, perRetry);
  }

  private static void byOtherSettings(Lab lab, ZkServer dead) throws Exception {
    List<String> keys = List.of("base", "longer-sleep", "longer-timeout", "sleep-past-lap");
    List<Settings> cases =
        List.of(
            new Settings(5, 100, 500),
            new Settings(5, 600, 500),
            new Settings(5, 100, 3000),
            new Settings(5, 1500, 500));
    List<Samples> took = lab.parallelMap(cases, settings -> timeToGiveUp(lab, dead, settings));
    TableRecorder table = lab.table("settings", "sleep", "timeout", "guess", "measured");
    for (int i = 0; i < cases.size(); i++) {
      Settings settings = cases.get(i);
      table.row(
          keys.get(i),
          Duration.ofMillis(settings.sleepMs()),
          Duration.ofMillis(settings.connectionTimeoutMs()),
          settings.guess(),
          took.get(i));
    }
    // By the guess the first two gaps are 2.5 s and 15 s. The bounds allow for a lap more or less.
    Duration bySleep = gap(took.get(0), took.get(1));
    Duration byTimeout = gap(took.get(0), took.get(2));
    Duration pastLap = gap(took.get(0), took.get(3));
    lab.claim("short-sleep-is-hidden", bySleep.abs().toMillis() < 1500, bySleep);
    lab.claim(
        "timeout-counts-once",
        byTimeout.toMillis() > 500 && byTimeout.toMillis() < 5000,
        byTimeout);
    lab.claim("long-sleep-skips-a-lap", pastLap.toMillis() > 4000, pastLap);
  }

  /** Five new clients. Their ensemble trackers are off, so that the call is all that they do. */
  private static Samples timeToGiveUp(Lab lab, ZkServer dead, Settings settings) throws Exception {
    RetryNTimes policy = new RetryNTimes(settings.retries(), settings.sleepMs());
    return Samples.of(
        lab.parallelMap(
            5,
            i ->
                RetryCaller.start(
                        lab,
                        dead,
                        policy,
                        builder ->
                            builder
                                .ensembleTracker(false)
                                .connectionTimeoutMs(settings.connectionTimeoutMs()))
                    .call()
                    .took()));
  }

  private static Duration gap(Samples from, Samples to) {
    return to.median().duration().minus(from.median().duration());
  }
}
