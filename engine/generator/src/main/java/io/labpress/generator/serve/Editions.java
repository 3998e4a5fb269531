package io.labpress.generator.serve;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Hands the newest edition from the rebuilding thread to the threads that answer browsers. */
final class Editions {
  private Edition current = Edition.of(List.of(), List.of());

  synchronized Edition current() {
    return current;
  }

  synchronized void show(Edition edition) {
    current = edition;
    notifyAll();
  }

  /** The first edition other than {@code seen}, or that one again when patience ends. */
  synchronized Edition awaitOtherThan(String seen, Duration patience) throws InterruptedException {
    long deadline = System.nanoTime() + patience.toNanos();
    while (current.id().equals(seen) && deadline - System.nanoTime() > 0) {
      TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
    }
    return current;
  }
}
