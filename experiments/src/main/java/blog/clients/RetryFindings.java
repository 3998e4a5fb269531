package blog.clients;

import static blog.clients.RetryCase.BACKOFF;
import static blog.clients.RetryCase.BOUNDED;
import static blog.clients.RetryCase.CAPPED;
import static blog.clients.RetryCase.ELAPSED;
import static blog.clients.RetryCase.ONCE;
import static blog.clients.RetryCase.THRICE;

import blog.clients.RetryCaller.Call;
import io.labpress.lab.Lab;
import io.labpress.lab.Samples;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What every call of {@link RetryGiveUp} must bear out. */
final class RetryFindings {
  private final Map<RetryCase, List<Call>> calls;

  RetryFindings(Map<RetryCase, List<Call>> calls) {
    this.calls = calls;
  }

  void claim(Lab lab) {
    Samples perRetry = new Samples();
    calls.values().stream()
        .flatMap(List::stream)
        .filter(call -> call.retries() > 0)
        .forEach(call -> perRetry.add(call.took().dividedBy(call.retries())));
    lab.claim("a-second-per-retry", perRetry.min().duration().toMillis() >= 1000, perRetry);

    lab.claimEquals(
        "all-retries-used",
        List.of(1L, 3L, 5L, 5L, 6L),
        Stream.of(ONCE, THRICE, BACKOFF, CAPPED, BOUNDED)
            .flatMap(retry -> of(retry).map(Call::retries).distinct())
            .toList());

    List<List<Long>> backoff = sleeps(BACKOFF).distinct().toList();
    lab.claim(
        "backoff-is-random",
        backoff.size() > 1
            && backoff.stream().allMatch(RetryFindings::staysInWindow)
            && backoff.stream().anyMatch(RetryFindings::usesUpperHalf),
        backoff);
    lab.claimEquals(
        "caps-hold", List.of(300L, 800L), List.of(longestSleep(CAPPED), longestSleep(BOUNDED)));

    Samples elapsed = Samples.of(of(ELAPSED).map(Call::took).toList());
    lab.claim("deadline-overrun", elapsed.min().duration().toMillis() >= 2000 + 300, elapsed);
  }

  /** The windows are 100, 100..300, 100..700 ms and so on, in steps of 100. */
  private static boolean staysInWindow(List<Long> sleeps) {
    return IntStream.range(0, sleeps.size())
        .allMatch(k -> sleeps.get(k) % 100 == 0 && sleeps.get(k) < 100L << (k + 1));
  }

  /** A window that grew more slowly would not reach so far. Each draw has an even chance. */
  private static boolean usesUpperHalf(List<Long> sleeps) {
    return IntStream.range(2, sleeps.size()).anyMatch(k -> sleeps.get(k) >= 100L << k);
  }

  private long longestSleep(RetryCase retry) {
    return Collections.max(sleeps(retry).flatMap(List::stream).toList());
  }

  private Stream<List<Long>> sleeps(RetryCase retry) {
    return of(retry).map(call -> RetryLog.sleeps(call.decisions()));
  }

  private Stream<Call> of(RetryCase retry) {
    return calls.getOrDefault(retry, List.of()).stream();
  }
}
