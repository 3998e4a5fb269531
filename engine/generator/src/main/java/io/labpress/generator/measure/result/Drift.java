package io.labpress.generator.measure.result;

import io.labpress.generator.check.citation.CitedExperiment;
import io.labpress.generator.shared.text.ConsoleText;
import io.labpress.lab.record.RunRecord;
import io.labpress.lab.record.Value;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** What moved between two runs of one experiment, so that its author rereads the right lines. */
public final class Drift {
  private static final BigDecimal QUARTER = new BigDecimal("0.25");

  private Drift() {}

  /** One line for each value that moved. */
  public static List<String> between(
      RunRecord before, RunRecord after, List<CitedExperiment.Citation> citations) {
    Map<String, Value> then = NamedValues.of(before);
    var lines = new ArrayList<String>();
    NamedValues.of(after)
        .forEach(
            (name, now) -> {
              Value old = then.get(name);
              if (old != null && moved(old, now)) {
                lines.add(
                    "%s moved from %s to %s; %s"
                        .formatted(
                            name,
                            ConsoleText.value(old),
                            ConsoleText.value(now),
                            citing(name, citations)));
              }
            });
    return lines;
  }

  private static boolean moved(Value before, Value after) {
    if (before instanceof Value.Sample then && after instanceof Value.Sample now) {
      return then.unit() != now.unit()
          || now.min().compareTo(then.max()) > 0
          || now.max().compareTo(then.min()) < 0;
    }
    if (before instanceof Value.Quantity then && after instanceof Value.Quantity now) {
      BigDecimal tolerated = then.amount().abs().multiply(QUARTER);
      return then.unit() != now.unit()
          || now.amount().subtract(then.amount()).abs().compareTo(tolerated) > 0;
    }
    return !before.equals(after);
  }

  /** A cell is cited with its whole table, and a sample through any of its statistics. */
  private static String citing(String name, List<CitedExperiment.Citation> citations) {
    List<String> places =
        citations.stream()
            .filter(cited -> isWithin(name, cited.name()) || isWithin(cited.name(), name))
            .map(CitedExperiment.Citation::location)
            .sorted()
            .map(place -> place.file() + ":" + place.line())
            .distinct()
            .toList();
    return places.isEmpty() ? "no article cites it" : "reread " + String.join(", ", places);
  }

  private static boolean isWithin(String part, String whole) {
    return part.equals(whole) || part.startsWith(whole + ".");
  }
}
