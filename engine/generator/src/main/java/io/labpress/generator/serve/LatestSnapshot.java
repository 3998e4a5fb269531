package io.labpress.generator.serve;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** Hands the newest edition from the rebuilding thread to the threads that answer browsers. */
final class LatestSnapshot {
  private Snapshot current = Snapshot.of(List.of(), List.of());

  synchronized Snapshot current() {
    return current;
  }

  synchronized void show(Snapshot snapshot) {
    current = snapshot;
    notifyAll();
  }

  /** The first edition other than {@code seen}, or that one again when patience ends. */
  synchronized Snapshot awaitOtherThan(String seen, Duration patience) throws InterruptedException {
    long deadline = System.nanoTime() + patience.toNanos();
    while (current.id().equals(seen) && deadline - System.nanoTime() > 0) {
      TimeUnit.NANOSECONDS.timedWait(this, deadline - System.nanoTime());
    }
    return current;
  }
}
