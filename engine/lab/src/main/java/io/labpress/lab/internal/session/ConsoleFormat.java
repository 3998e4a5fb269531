package io.labpress.lab.internal.session;

import io.labpress.lab.Values;
import io.labpress.lab.record.Unit;
import io.labpress.lab.record.Value;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Duration;

/** Values as the console shows them. Pages have their own, translated formats. */
public final class ConsoleFormat {
  private static final MathContext DIGITS = new MathContext(4);

  private ConsoleFormat() {}

  /** A value on one line. */
  public static String of(Value value) {
    if (value instanceof Value.Quantity quantity) {
      return amount(quantity.amount(), quantity.unit());
    }
    if (value instanceof Value.Sample sample) {
      Unit unit = sample.unit();
      return "n %d, min %s, median %s, p95 %s, p99 %s, max %s"
          .formatted(
              sample.n(),
              amount(sample.min(), unit),
              amount(sample.median(), unit),
              amount(sample.p95(), unit),
              amount(sample.p99(), unit),
              amount(sample.max(), unit));
    }
    return value instanceof Value.Word word ? "<" + word.key() + ">" : ((Value.Text) value).text();
  }

  /** A duration such as {@code 1.5 s} or {@code 20 ms}. */
  public static String of(Duration duration) {
    return of(Values.of(duration));
  }

  private static String amount(BigDecimal amount, Unit unit) {
    String number = amount.scale() <= 0 ? amount.toPlainString() : rounded(amount);
    return switch (unit) {
      case NONE -> number;
      case BYTES -> number + " B";
      case PERCENT -> number + "%";
      case PER_SECOND -> number + "/s";
      case RATIO -> number + "x";
      case NANOSECONDS ->
          amount.abs().doubleValue() < 1e9
              ? rounded(amount.movePointLeft(6)) + " ms"
              : rounded(amount.movePointLeft(9)) + " s";
    };
  }

  private static String rounded(BigDecimal amount) {
    return amount.round(DIGITS).stripTrailingZeros().toPlainString();
  }
}
