package io.labpress.lab;

import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;

/** What repeated trials returned, in the order of their numbers. */
public record Trials<T>(List<T> results) {
  /** One observation from each trial. A page says how many trials stand behind it. */
  public Samples sample(Function<? super T, ?> observation) {
    Samples samples = new Samples(0, true);
    results.forEach(result -> samples.add(observation.apply(result)));
    return samples;
  }

  /** The results themselves, where each is a number or a {@code Duration}. */
  public Samples sample() {
    return sample(result -> result);
  }

  /** Whether every trial's result passes the test. */
  public boolean all(Predicate<? super T> test) {
    return results.stream().allMatch(test);
  }

  /** How many trials' results pass the test. */
  public long count(Predicate<? super T> test) {
    return results.stream().filter(test).count();
  }

  /** The result of trial 0. */
  public T first() {
    return results.get(0);
  }
}
