package io.labpress.lab;

import io.labpress.lab.internal.session.ConsoleFormat;
import io.labpress.lab.internal.session.RecordingLimits;
import io.labpress.lab.record.Unit;
import io.labpress.lab.record.Value;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Repeated observations of one quantity; safe for several threads. Record it as a value, a cell or
 * a point, and an article can cite its n, min, median, p95, p99, max and range.
 */
public final class Samples {
  private static final int CURVE_POINTS = 101;

  private final long warmUp;
  private final boolean fromTrials;
  private double[] kept = new double[16];
  private int size;
  private long discarded;
  private boolean sorted;
  private boolean whole = true;
  private @Nullable Unit unit;

  /** Keeps every observation. */
  public Samples() {
    this(0, false);
  }

  Samples(long warmUp, boolean fromTrials) {
    this.warmUp = warmUp;
    this.fromTrials = fromTrials;
  }

  /** Discards the first {@code warmUp} observations. */
  public static Samples afterWarmUp(int warmUp) {
    return new Samples(warmUp, false);
  }

  /** The given numbers, durations or quantities. */
  public static Samples of(Iterable<?> observations) {
    Samples samples = new Samples();
    observations.forEach(samples::add);
    return samples;
  }

  /** One observation from each item, such as {@code of(rounds, Round::took)}. */
  public static <T> Samples of(List<T> items, Function<? super T, ?> observation) {
    return of(items.stream().map(observation).toList());
  }

  /** Times {@code warmUp + n} calls, numbered from 0, and keeps the last {@code n}. */
  public static Samples timing(int warmUp, int n, Task.With<Integer> call) throws Exception {
    Samples samples = afterWarmUp(warmUp);
    for (int i = 0; i < warmUp + n; i++) {
      Integer number = i;
      long start = System.nanoTime();
      call.run(number);
      samples.keep((double) (System.nanoTime() - start), Unit.NANOSECONDS, true);
    }
    return samples;
  }

  /** Adds a number, a {@code Duration} or a quantity from {@link Values}; all of one unit. */
  public void add(Object observation) {
    if (observation instanceof Duration duration) {
      keep((double) duration.toNanos(), Unit.NANOSECONDS, true);
    } else if (observation instanceof Double number && Double.isFinite(number)) {
      keep(number, Unit.NONE, false);
    } else if (Values.of(observation) instanceof Value.Quantity quantity) {
      keep(quantity.amount().doubleValue(), quantity.unit(), quantity.amount().scale() <= 0);
    } else {
      throw new LabException("An observation is a number or a Duration, not " + observation + ".");
    }
  }

  /** How many observations were kept. */
  public synchronized int n() {
    return size;
  }

  /** The smallest observation. */
  public Statistic min() {
    return percentile(0);
  }

  /** The middle observation; of two, the lower. */
  public Statistic median() {
    return percentile(50);
  }

  /** The largest observation. */
  public Statistic max() {
    return percentile(100);
  }

  /** The nearest-rank percentile, from 0 to 100. */
  public synchronized Statistic percentile(int percent) {
    return new Statistic(at(rank(percent)).doubleValue());
  }

  /** One observation, for use in a claim. The amount of a duration is in nanoseconds. */
  public record Statistic(double amount) {
    /** The observation, where durations were observed. */
    public Duration duration() {
      return Duration.ofNanos((long) amount);
    }
  }

  @Override
  public synchronized String toString() {
    return size == 0 ? "no observations" : ConsoleFormat.of(summary());
  }

  synchronized Value.Sample summary() {
    BigDecimal min = at(0);
    int points = Math.min(size, CURVE_POINTS);
    List<BigDecimal> curve = new ArrayList<>(List.of(min));
    for (long i = 1; i < points; i++) {
      curve.add(at((int) (i * (size - 1) / (points - 1))));
    }
    return new Value.Sample(
        Objects.requireNonNull(unit),
        size,
        fromTrials,
        discarded,
        min,
        at(rank(50)),
        at(rank(95)),
        at(rank(99)),
        at(size - 1),
        curve);
  }

  private synchronized void keep(double amount, Unit observed, boolean isWhole) {
    if (unit != null && unit != observed) {
      throw new LabException("One sample cannot mix the units " + unit + " and " + observed + ".");
    }
    unit = observed;
    if (discarded < warmUp) {
      discarded++;
      return;
    }
    RecordingLimits.check(size + 1L, RecordingLimits.OBSERVATIONS, "observations in one sample");
    if (size == kept.length) {
      kept = Arrays.copyOf(kept, Math.min(2 * size, RecordingLimits.OBSERVATIONS));
    }
    kept[size++] = amount;
    whole &= isWhole;
    sorted = false;
  }

  private int rank(int percent) {
    if (percent < 0 || percent > 100) {
      throw new LabException("A percentile lies between 0 and 100, unlike " + percent + ".");
    }
    return (int) Math.max(0, ((long) percent * size + 99) / 100 - 1);
  }

  private BigDecimal at(int index) {
    if (size == 0) {
      throw new LabException("The sample has no observations after its warm-up of " + warmUp + ".");
    }
    if (!sorted) {
      Arrays.sort(kept, 0, size);
      sorted = true;
    }
    BigDecimal amount = BigDecimal.valueOf(kept[index]);
    return amount.setScale(whole ? 0 : Math.max(1, amount.scale()), RoundingMode.HALF_EVEN);
  }
}
