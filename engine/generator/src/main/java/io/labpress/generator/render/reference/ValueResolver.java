package io.labpress.generator.render.reference;

import io.labpress.generator.check.citation.BadReference;
import io.labpress.generator.check.citation.Modifiers;
import io.labpress.generator.check.citation.ReferenceTarget;
import io.labpress.generator.render.block.Labels;
import io.labpress.generator.render.block.ShownValue;
import io.labpress.generator.render.block.Spread;
import io.labpress.generator.shared.problem.Nearest;
import io.labpress.generator.shared.text.Format;
import io.labpress.generator.shared.text.Inline;
import io.labpress.lab.record.Claim;
import io.labpress.lab.record.Recording;
import io.labpress.lab.record.RunRecord;
import io.labpress.lab.record.Table;
import io.labpress.lab.record.Unit;
import io.labpress.lab.record.Value;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the value that a reference names, and writes it. */
final class ValueResolver {
  private static final List<String> STATISTICS =
      List.of("n", "min", "median", "p95", "p99", "max", "range");

  private ValueResolver() {}

  /**
   * A value in words.
   *
   * @param number whether it is one, and so should not be broken across lines
   */
  record Written(Inline words, boolean number, Optional<Spread> spread) {}

  static Recording recording(ReferenceTarget target, RunRecord run) throws BadReference {
    String name = target.path().get(0);
    Recording recording = run.recordings().get(name);
    if (recording == null) {
      List<String> valid =
          Stream.concat(run.recordings().keySet().stream(), Stream.of("source")).toList();
      throw BadReference.unknown(
          target.type().simpleName() + " recorded nothing named", name, valid);
    }
    return recording;
  }

  /** The value at a path that starts with the recording's own name. */
  static Written at(Recording recording, List<String> path, Format format, Labels labels)
      throws BadReference {
    String name = path.get(0);
    if (recording instanceof Table table && path.size() > 1) {
      return statistic(cell(table, path), name, path, 3, format, labels);
    }
    if (recording instanceof Value value) {
      return statistic(value, name, path, 1, format, labels);
    }
    if (recording instanceof Claim && path.size() == 1) {
      return notANumber(labels.of(name), format);
    }
    throw new BadReference(
        name + " is shown whole, on a line of its own, and has no parts to name.");
  }

  private static Value cell(Table table, List<String> path) throws BadReference {
    String what = "The table " + path.get(0) + " has no ";
    Table.Row row =
        table.rows().stream()
            .filter(candidate -> candidate.key().equals(path.get(1)))
            .findFirst()
            .orElseThrow(
                () ->
                    BadReference.unknown(
                        what + "row",
                        path.get(1),
                        table.rows().stream().map(Table.Row::key).toList()));
    if (path.size() < 3) {
      throw new BadReference(
          "Name a column after the row: " + String.join(", ", table.columns()) + ".");
    }
    int column = table.columns().indexOf(path.get(2));
    if (column < 0) {
      throw BadReference.unknown(what + "column", path.get(2), table.columns());
    }
    return row.cells().get(column);
  }

  private static Written statistic(
      Value value, String recording, List<String> path, int used, Format format, Labels labels)
      throws BadReference {
    String rest = String.join(".", path.subList(used, path.size()));
    if (value instanceof Value.Sample sample) {
      return ofSample(sample, rest.isEmpty() ? "median" : rest, format);
    }
    if (!rest.isEmpty()) {
      throw new BadReference(
          String.join(".", path.subList(0, used))
              + " is a single value, not a sample. Remove ."
              + rest
              + ".");
    }
    Inline words = ShownValue.of(value, recording, format, labels).words();
    if (value instanceof Value.Quantity quantity) {
      Modifiers.check(format, quantity.unit());
      return new Written(words, true, Optional.empty());
    }
    return notANumber(words, format);
  }

  private static Written ofSample(Value.Sample sample, String statistic, Format format)
      throws BadReference {
    Unit unit = statistic.equals("n") ? Unit.NONE : sample.unit();
    Modifiers.check(format, unit);
    String text =
        switch (statistic) {
          case "n" -> format.quantity(BigDecimal.valueOf(sample.n()), unit);
          case "min" -> format.quantity(sample.min(), unit);
          case "median" -> format.quantity(sample.median(), unit);
          case "p95" -> format.quantity(sample.p95(), unit);
          case "p99" -> format.quantity(sample.p99(), unit);
          case "max" -> format.quantity(sample.max(), unit);
          case "range" -> format.range(sample.min(), sample.max(), unit);
          default ->
              throw new BadReference(
                  "A sample has "
                      + String.join(", ", STATISTICS)
                      + "; not "
                      + statistic
                      + "."
                      + Nearest.hint(statistic, STATISTICS));
        };
    Optional<Spread> spread =
        statistic.equals("n") ? Optional.empty() : Optional.of(Spread.of(sample, format));
    return new Written(Inline.of(text), true, spread);
  }

  private static Written notANumber(Inline words, Format format) throws BadReference {
    if (format.scale() != null || format.decimals() != null) {
      throw new BadReference("This is a text, not a number, so it takes no unit or decimals.");
    }
    return new Written(words, false, Optional.empty());
  }
}
