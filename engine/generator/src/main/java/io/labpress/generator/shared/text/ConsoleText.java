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
    Format format = Format.AUTOMATIC;
    return value.match(
        quantity -> format.quantity(quantity.amount(), quantity.unit()),
        sample ->
            "%s (median %s, n = %s)"
                .formatted(
                    format.range(sample.min(), sample.max(), sample.unit()),
                    format.quantity(sample.median(), sample.unit()),
                    sample.n()),
        text -> '"' + text.text() + '"',
        Value.Word::key);
  }

  public static String observed(Claim claim) {
    return claim.observed().isEmpty() ? "" : " (" + claim.observed() + ")";
  }
}
