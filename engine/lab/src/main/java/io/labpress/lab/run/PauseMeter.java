package io.labpress.lab.run;

import io.labpress.lab.host.Threads;
import io.labpress.lab.record.RunRecord;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Notices when this JVM stands still, by how late a sleeping thread wakes. */
final class PauseMeter {
  private static final long INTERVAL = TimeUnit.MILLISECONDS.toNanos(10);
  private static final long NOTABLE = TimeUnit.MILLISECONDS.toNanos(20);

  private long lastSeen = System.nanoTime();
  private long longest;
  private long total;

  static PauseMeter start() {
    PauseMeter meter = new PauseMeter();
    Threads.start(
        "lab-pause-meter",
        () -> {
          while (true) {
            LockSupport.parkNanos(INTERVAL);
            meter.tick();
          }
        });
    return meter;
  }

  /** Counts a pause that has only just ended too, whichever thread wakes first. */
  synchronized Report report(@Nullable RunRecord record, String cause, String trace) {
    tick();
    return new Report(record, cause, trace, longest, total);
  }

  private synchronized void tick() {
    long now = System.nanoTime();
    long late = now - lastSeen - INTERVAL;
    lastSeen = now;
    longest = Math.max(longest, late);
    total += late > NOTABLE ? late : 0;
  }
}
