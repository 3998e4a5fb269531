package io.labpress.generator.shared.text;

import io.labpress.lab.record.Claim;
import io.labpress.lab.record.Unit;
import io.labpress.lab.record.Value;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;

/** Lists, times and values as the console words them. */
public final class ConsoleText {
  private static final int FEW = 4;

  private ConsoleText() {}

  public static String firstFew(List<String> names) {
    return names.size() <= FEW
        ? String.join(", ", names)
        : String.join(", ", names.subList(0, FEW)) + " and " + (names.size() - FEW) + " more";
  }

  public static String time(Duration duration) {
    return Format.AUTOMATIC.quantity(BigDecimal.valueOf(duration.toNanos()), Unit.NANOSECONDS);
  }

  public static String value(Value value) {
    if (value instanceof Value.Quantity quantity) {
      return Format.AUTOMATIC.quantity(quantity.amount(), quantity.unit());
    }
    if (value instanceof Value.Sample sample) {
      return "%s (median %s, n = %s)"
          .formatted(
              Format.AUTOMATIC.range(sample.min(), sample.max(), sample.unit()),
              Format.AUTOMATIC.quantity(sample.median(), sample.unit()),
              sample.n());
    }
    return value instanceof Value.Word word ? word.key() : '"' + ((Value.Text) value).text() + '"';
  }

  public static String observed(Claim claim) {
    return claim.observed().isEmpty() ? "" : " (" + claim.observed() + ")";
  }
}
