package io.labpress.lab;

import java.time.Duration;

/** When something happened, on the run's one clock: {@code System.nanoTime()}. */
public interface Moment {
  /** The {@code System.nanoTime()} at which it happened. */
  long nanoTime();

  /** The present. */
  static Moment now() {
    return of(System.nanoTime());
  }

  /** The moment of that {@code System.nanoTime()}. */
  static Moment of(long nanoTime) {
    return () -> nanoTime;
  }

  /** How long after the other this is; negative if it came first. */
  default Duration since(Moment earlier) {
    return Duration.ofNanos(nanoTime() - earlier.nanoTime());
  }

  /** Whether this came first. */
  default boolean isBefore(Moment other) {
    return nanoTime() - other.nanoTime() < 0;
  }

  /** So much later. */
  default Moment plus(Duration later) {
    return of(nanoTime() + later.toNanos());
  }
}
