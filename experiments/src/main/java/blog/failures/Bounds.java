package blog.failures;

import io.labpress.lab.Samples;
import java.time.Duration;

/** The test that most claims about time make. */
final class Bounds {
  private Bounds() {}

  static boolean within(Duration time, double fromSeconds, double toSeconds) {
    double seconds = time.toNanos() / 1e9;
    return fromSeconds <= seconds && seconds <= toSeconds;
  }

  static boolean within(Samples times, double fromSeconds, double toSeconds) {
    return within(times.min().duration(), fromSeconds, toSeconds)
        && within(times.max().duration(), fromSeconds, toSeconds);
  }
}
