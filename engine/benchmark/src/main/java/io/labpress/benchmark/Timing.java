package io.labpress.benchmark;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** What one command took. The memory is the peak resident size of its largest process. */
record Timing(double seconds, double cpuSeconds, double megabytes) {
  static Timing median(List<Timing> timings) {
    return timings.stream()
        .sorted(Comparator.comparingDouble(Timing::seconds))
        .toList()
        .get(timings.size() / 2);
  }

  @Override
  public String toString() {
    return String.format(
        Locale.ROOT, "%6.2f s %7.2f s CPU %6.0f MB", seconds, cpuSeconds, megabytes);
  }
}
