package io.labpress.lab;

import io.labpress.lab.internal.session.Names;
import io.labpress.lab.internal.session.RecordingLimits;
import io.labpress.lab.record.Unit;
import io.labpress.lab.record.Value;
import java.math.BigDecimal;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Gives a number its unit, or marks a string as a word to translate. */
public final class Values {
  private Values() {}

  /** A size, shown as {@code 108.5 MiB}. */
  public static Value bytes(Number bytes) {
    return quantity(bytes, Unit.BYTES);
  }

  /** A share between 0 and 100. */
  public static Value percent(Number percent) {
    return quantity(percent, Unit.PERCENT);
  }

  /** The share that {@code part} is of {@code whole}. */
  public static Value percent(double part, double whole) {
    return percent(100 * part / whole);
  }

  /** So many per second. */
  public static Value rate(long count, Duration took) {
    return quantity(count * 1e9 / took.toNanos(), Unit.PER_SECOND);
  }

  /** How many times larger the first is. */
  public static Value ratio(double numerator, double denominator) {
    return quantity(numerator / denominator, Unit.RATIO);
  }

  /** How many times longer the first is. */
  public static Value ratio(Duration numerator, Duration denominator) {
    return ratio((double) numerator.toNanos(), (double) denominator.toNanos());
  }

  /** A key that each language translates through its labels, such as {@code gave-up}. */
  public static Value word(String key) {
    return new Value.Word(Names.check(key, "a word"));
  }

  /**
   * Converts what a cell, point or field may be: a number, a {@code Duration}, {@link Samples}, a
   * value of this class, or a string, enum or boolean, which are shown verbatim.
   */
  public static Value of(@Nullable Object any) {
    if (any instanceof Value value) {
      return value;
    }
    if (any instanceof Number number) {
      return quantity(number, Unit.NONE);
    }
    if (any instanceof Duration duration) {
      return quantity(duration.toNanos(), Unit.NANOSECONDS);
    }
    if (any instanceof Samples samples) {
      return samples.summary();
    }
    if (any instanceof CharSequence || any instanceof Enum<?> || any instanceof Boolean) {
      return new Value.Text(text(any.toString()));
    }
    throw new LabException(
        "Cannot record "
            + (any == null ? "null" : "a " + any.getClass().getName())
            + ". Record a number, a Duration, a String, Samples, or something from Values.");
  }

  static String text(String text) {
    RecordingLimits.check(text.length(), RecordingLimits.TEXT_CHARS, "characters in one string");
    return text;
  }

  private static Value quantity(Number number, Unit unit) {
    if (number instanceof Double || number instanceof Float) {
      if (!Double.isFinite(number.doubleValue())) {
        throw new LabException("Cannot record " + number + ". Was something divided by zero?");
      }
      BigDecimal amount = new BigDecimal(number.toString());
      // Scale zero stands for a whole number, which is shown with every digit.
      return new Value.Quantity(amount.setScale(Math.max(1, amount.scale())), unit);
    }
    return new Value.Quantity(new BigDecimal(number.toString()), unit);
  }
}
