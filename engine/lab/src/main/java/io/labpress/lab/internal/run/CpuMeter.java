package io.labpress.lab.internal.run;

import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Adds up the CPU time of processes outside this build. It misses those that the system hides and
 * those that come and go between two looks, so it errs towards "quiet".
 */
final class CpuMeter {
  private static final long FRESH_NANOS = TimeUnit.MILLISECONDS.toNanos(200);

  private Set<ProcessHandle> ours = Set.of();
  private Map<ProcessHandle, Duration> seen = Map.of();
  private @Nullable Reading last;

  /** The CPU time that others have used up to an instant of {@code System.nanoTime()}. */
  record Reading(long at, Duration used) {
    /** Over less than a second, the system's coarse clock ticks would count for too much. */
    double coresSince(Reading earlier) {
      return used.minus(earlier.used).toNanos() / Math.max(1e9, (double) (at - earlier.at));
    }
  }

  synchronized Reading read() {
    if (last != null && System.nanoTime() - last.at() < FRESH_NANOS) {
      return last;
    }
    List<ProcessHandle> all = ProcessHandle.allProcesses().toList();
    // An orphan is no descendant any more, but still ours.
    Set<ProcessHandle> stillOurs = new HashSet<>(all);
    stillOurs.retainAll(ours);
    stillOurs.add(ProcessHandle.current());
    ProcessHandle.current().descendants().forEach(stillOurs::add);
    Map<ProcessHandle, Duration> now = new HashMap<>();
    for (ProcessHandle process : all) {
      if (!stillOurs.contains(process)) {
        process.info().totalCpuDuration().ifPresent(cpu -> now.put(process, cpu));
      }
    }
    Duration used = last == null ? Duration.ZERO : last.used();
    for (Map.Entry<ProcessHandle, Duration> entry : now.entrySet()) {
      used = used.plus(entry.getValue().minus(seen.getOrDefault(entry.getKey(), Duration.ZERO)));
    }
    ours = stillOurs;
    seen = now;
    last = new Reading(System.nanoTime(), used);
    return last;
  }
}
