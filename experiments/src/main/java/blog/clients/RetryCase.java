package blog.clients;

import org.apache.curator.RetryPolicy;
import org.apache.curator.retry.BoundedExponentialBackoffRetry;
import org.apache.curator.retry.ExponentialBackoffRetry;
import org.apache.curator.retry.RetryForever;
import org.apache.curator.retry.RetryNTimes;
import org.apache.curator.retry.RetryOneTime;
import org.apache.curator.retry.RetryUntilElapsed;

/** A policy under test, with its key in tables and its name for readers. */
record RetryCase(String key, String name, RetryPolicy policy) {
  static final RetryCase ONCE = new RetryCase("once", "RetryOneTime(500)", new RetryOneTime(500));
  static final RetryCase THRICE =
      new RetryCase("thrice", "RetryNTimes(3, 200)", new RetryNTimes(3, 200));
  static final RetryCase FIVE =
      new RetryCase("five", "RetryNTimes(5, 200)", new RetryNTimes(5, 200));
  static final RetryCase BACKOFF =
      new RetryCase(
          "backoff", "ExponentialBackoffRetry(100, 5)", new ExponentialBackoffRetry(100, 5));
  static final RetryCase CAPPED =
      new RetryCase(
          "capped",
          "ExponentialBackoffRetry(100, 5, 300)",
          new ExponentialBackoffRetry(100, 5, 300));
  static final RetryCase BOUNDED =
      new RetryCase(
          "bounded",
          "BoundedExponentialBackoffRetry(100, 800, 6)",
          new BoundedExponentialBackoffRetry(100, 800, 6));
  static final RetryCase ELAPSED =
      new RetryCase("elapsed", "RetryUntilElapsed(2000, 300)", new RetryUntilElapsed(2000, 300));
  static final RetryCase PATIENT =
      new RetryCase("patient", "RetryUntilElapsed(10000, 200)", new RetryUntilElapsed(10000, 200));
  static final RetryCase FOREVER =
      new RetryCase("forever", "RetryForever(200)", new RetryForever(200));
}
