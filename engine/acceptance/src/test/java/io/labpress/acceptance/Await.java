package io.labpress.acceptance;

import java.time.Duration;
import java.util.concurrent.Callable;

/** Waits for what another process does. */
public final class Await {
  private Await() {}

  public static void until(Callable<String> what, Callable<Boolean> condition) throws Exception {
    within(Duration.ofMinutes(2), what, condition);
  }

  static void within(Duration limit, Callable<String> what, Callable<Boolean> condition)
      throws Exception {
    long deadline = System.nanoTime() + limit.toNanos();
    while (!condition.call()) {
      if (System.nanoTime() - deadline > 0) {
        throw new AssertionError("Never saw " + what.call());
      }
      Thread.sleep(10);
    }
  }
}
