package io.labpress.lab.workload;

import io.labpress.lab.Moment;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * One call that a client of a {@link Workload} made.
 *
 * @param client the client's place in the workload's list
 * @param number counts the calls of all clients together, from 0
 * @param result what the call returned, if it is done
 * @param error what it threw, if anything
 */
public record Operation<R>(
    int client,
    int number,
    Moment start,
    Moment end,
    Outcome outcome,
    @Nullable R result,
    @Nullable Exception error) {
  /** What the client knows afterwards. */
  public enum Outcome {
    /** It was acknowledged. */
    DONE,
    /** It certainly had no effect. */
    FAILED,
    /** It may or may not have had an effect. */
    UNKNOWN
  }

  /** Whether it was acknowledged. */
  public boolean isDone() {
    return outcome == Outcome.DONE;
  }

  /** From its start to its end. */
  public Duration took() {
    return end.since(start);
  }
}
