package blog.clients;

import io.labpress.lab.Lab;
import io.labpress.lab.Moment;
import io.labpress.zookeeper.Timeline;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.curator.RetryPolicy;
import org.apache.curator.RetrySleeper;

/** Wraps a real policy, and notes who asked it, how long it slept and what it answered. */
final class RetryLog implements RetryPolicy {
  record Decision(String thread, Moment askedAt, int retryCount, Duration sleep, boolean retry) {}

  final Timeline<Decision> decisions;
  private final RetryPolicy policy;

  RetryLog(Lab lab, RetryPolicy policy) {
    this.decisions = new Timeline<>(lab);
    this.policy = policy;
  }

  List<Decision> askedBy(String thread) {
    return decisions.events().stream().filter(d -> d.thread().equals(thread)).toList();
  }

  // region allow-retry
  @Override
  public boolean allowRetry(int retryCount, long elapsedTimeMs, RetrySleeper sleeper) {
    Moment askedAt = Moment.now();
    AtomicLong millis = new AtomicLong();
    RetrySleeper noting =
        (time, unit) -> {
          millis.set(unit.toMillis(time));
          sleeper.sleepFor(time, unit);
        };
    boolean retry = policy.allowRetry(retryCount, elapsedTimeMs, noting);
    Duration sleep = Duration.ofMillis(millis.get());
    decisions.add(
        new Decision(Thread.currentThread().getName(), askedAt, retryCount, sleep, retry));
    return retry;
  }
  // endregion
}
