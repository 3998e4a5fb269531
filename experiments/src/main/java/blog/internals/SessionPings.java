package blog.internals;

import io.labpress.lab.Experiment;
import io.labpress.lab.Lab;
import io.labpress.lab.Samples;
import io.labpress.lab.SideBySide;
import io.labpress.lab.TableRecorder;
import io.labpress.zookeeper.ZkClient;
import io.labpress.zookeeper.ZkServer;
import io.labpress.zookeeper.status.Connection;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/** How often does a client ping when it has nothing to say, and does a busy one ping at all? */
@SideBySide(seconds = 15)
public class SessionPings implements Experiment {
  private static final List<Integer> TIMEOUT_SECONDS = List.of(4, 6, 12, 40);

  @Override
  public void run(Lab lab) throws Exception {
    ZkServer server = ZkServer.start(lab);
    // region watch
    for (int seconds : TIMEOUT_SECONDS) {
      server.connect(Duration.ofSeconds(seconds));
    }
    ZkClient busy = server.connect(Duration.ofSeconds(18));

    // The server notes when it last answered each client, so slow polling loses no precision.
    Map<Duration, SortedSet<Duration>> answeredAt = new TreeMap<>();
    int requests = 0;
    for (; requests < 30; requests++) {
      busy.exists("/");
      for (Connection seen : server.cons()) {
        if (seen.sessionId() != busy.getSessionId()) {
          answeredAt.computeIfAbsent(seen.timeout(), t -> new TreeSet<>()).add(seen.lastResponse());
        }
      }
      lab.sleep(Duration.ofMillis(500));
    }
    // endregion

    TableRecorder table = lab.table("pings", "third", "interval", "intervals");
    Map<Duration, Duration> medians = new TreeMap<>();
    answeredAt.forEach(
        (timeout, times) -> {
          Samples gaps = gaps(List.copyOf(times));
          table.headedRow("s" + timeout.toSeconds(), timeout, timeout.dividedBy(3), gaps, gaps.n());
          medians.put(timeout, gaps.median().duration());
        });
    lab.claim(
        "every-third",
        medians.entrySet().stream().allMatch(m -> isAThird(m.getValue(), m.getKey())),
        medians);
    Duration longest = Collections.max(medians.values());
    lab.claim("no-ten-second-cap", longest.toSeconds() >= 11, longest);

    long packets =
        server.cons().stream()
            .filter(seen -> seen.sessionId() == busy.getSessionId())
            .mapToLong(Connection::received)
            .sum();
    lab.value("busy-requests", requests);
    lab.value("busy-packets", packets);
    lab.claimEquals("busy-never-pings", requests + 1, packets);
  }

  private static Samples gaps(List<Duration> times) {
    Samples gaps = new Samples();
    for (int i = 1; i < times.size(); i++) {
      gaps.add(times.get(i).minus(times.get(i - 1)));
    }
    return gaps;
  }

  /** Within 15%, which tells a third from a quarter and from a half. */
  private static boolean isAThird(Duration interval, Duration timeout) {
    return Math.abs(3.0 * interval.toMillis() / timeout.toMillis() - 1) < 0.15;
  }
}
