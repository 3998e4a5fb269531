package io.labpress.generator.shared.text;

import io.labpress.lab.record.Unit;
import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/**
 * How a number is written. What is null is chosen to suit the number.
 *
 * @param code in code style, where digits are not grouped
 */
public record Format(@Nullable Scale scale, @Nullable Integer decimals, boolean code) {
  public static final Format AUTOMATIC = new Format(null, null, false);

  private static final BigDecimal HUNDRED = BigDecimal.valueOf(100);

  /** Such as {@code 6.7 s}, {@code 108.5 MiB} or {@code 200,000}. */
  public String quantity(BigDecimal amount, Unit unit) {
    Scale shown = scale == null ? Scale.fitting(amount, unit) : scale;
    return number(amount, shown) + shown.suffix();
  }

  /** Such as {@code 2.3–7.9 s}; with two units where one would hide the lower end. */
  public String range(BigDecimal min, BigDecimal max, Unit unit) {
    Scale shown = scale == null ? Scale.fitting(min.abs().max(max.abs()), unit) : scale;
    boolean tiny = min.signum() != 0 && Math.abs(shown.convert(min).doubleValue()) < 0.1;
    String dash = min.signum() < 0 ? " – " : "–";
    if (scale == null && tiny && Scale.fitting(min, unit) != shown) {
      return quantity(min, unit) + dash + quantity(max, unit);
    }
    String low = number(min, shown);
    String high = number(max, shown);
    return (low.equals(high) ? high : low + dash + high) + shown.suffix();
  }

  private String number(BigDecimal amount, Scale shown) {
    BigDecimal converted = shown.convert(amount);
    BigDecimal rounded;
    if (decimals != null) {
      rounded = converted.setScale(decimals, RoundingMode.HALF_UP);
    } else if (shown.isBase() && amount.scale() <= 0) {
      rounded = amount;
    } else {
      rounded = sensibly(converted, shown);
    }
    return code ? rounded.toPlainString() : grouped(rounded.toPlainString());
  }

  /** At least two significant digits, and never fewer than the whole part has. */
  private static BigDecimal sensibly(BigDecimal number, Scale shown) {
    if (number.signum() == 0) {
      return BigDecimal.ZERO;
    }
    BigDecimal twoDigits = number.round(new MathContext(2, RoundingMode.HALF_UP));
    int wholeDigits = twoDigits.precision() - twoDigits.scale();
    int decimals = Math.max(2 - wholeDigits, keepsTenths(number, shown) ? 1 : 0);
    while (shown == Scale.PERCENT && looksWhole(number, decimals)) {
      decimals++;
    }
    return number.setScale(decimals, RoundingMode.HALF_UP);
  }

  /** 99.99% must not read as all. */
  private static boolean looksWhole(BigDecimal percent, int decimals) {
    return percent.compareTo(HUNDRED) < 0
        && percent.setScale(decimals, RoundingMode.HALF_UP).compareTo(HUNDRED) == 0;
  }

  /** A tenth of a second or of a mebibyte is worth knowing. */
  private static boolean keepsTenths(BigDecimal number, Scale shown) {
    double size = Math.abs(number.doubleValue());
    return switch (shown) {
      case KIBIBYTES, MEBIBYTES, GIBIBYTES, TEBIBYTES -> size < 1024;
      case SECONDS, PLAIN, PERCENT -> size < 100;
      default -> false;
    };
  }

  private static String grouped(String plain) {
    var out = new StringBuilder(plain);
    int firstDigit = plain.startsWith("-") ? 1 : 0;
    int point = plain.indexOf('.');
    for (int at = (point < 0 ? plain.length() : point) - 3; at > firstDigit; at -= 3) {
      out.insert(at, ',');
    }
    return out.toString();
  }
}
