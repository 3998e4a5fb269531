package io.labpress.lab.internal.run;

import io.labpress.lab.internal.session.ConsoleFormat;
import io.labpress.lab.record.Chart;
import io.labpress.lab.record.Claim;
import io.labpress.lab.record.Input;
import io.labpress.lab.record.Output;
import io.labpress.lab.record.Recording;
import io.labpress.lab.record.RunRecord;
import io.labpress.lab.record.Steps;
import io.labpress.lab.record.Table;
import io.labpress.lab.record.Tool;
import io.labpress.lab.record.Value;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** All that a run recorded, as text for the console, under the names that references use. */
public final class RecordPrinter {
  private final StringBuilder text = new StringBuilder();

  private RecordPrinter() {}

  /** Several lines, each with its line end. */
  public static String print(RunRecord record) {
    RecordPrinter printer = new RecordPrinter();
    if (!record.output().isEmpty()) {
      printer.block("standard output", record.output().lines().toList());
    }
    record.recordings().forEach(printer::recording);
    record.tools().forEach(printer::tool);
    for (Input input : record.inputs()) {
      if (input instanceof Input.DataFile file) {
        printer.line("data file " + file.name());
      }
    }
    return printer.text.toString();
  }

  private void recording(String name, Recording recording) {
    if (recording instanceof Value value) {
      line(name + " = " + ConsoleFormat.of(value));
    } else if (recording instanceof Claim claim) {
      String observed = claim.observed().isEmpty() ? "" : " (" + claim.observed() + ")";
      line("claim " + name + (claim.held() ? " held" : " was REFUTED") + observed);
    } else if (recording instanceof Output output) {
      block("section " + name, output.text().lines().toList());
    } else if (recording instanceof Table table) {
      block("table " + name, table.rows().stream().map(row -> row(table, row)).toList());
    } else if (recording instanceof Chart chart) {
      block(
          "chart " + name + ", " + chart.yAxis() + " by " + chart.xAxis(),
          chart.series().stream().flatMap(RecordPrinter::points).toList());
    } else if (recording instanceof Steps demo) {
      block("demo " + name, demo.steps().stream().flatMap(RecordPrinter::step).toList());
    }
  }

  private static String row(Table table, Table.Row row) {
    StringJoiner cells = new StringJoiner(" | ");
    cells.add(row.key() + " (" + ConsoleFormat.of(row.heading()) + ")");
    for (int i = 0; i < row.cells().size(); i++) {
      cells.add(table.columns().get(i) + " = " + ConsoleFormat.of(row.cells().get(i)));
    }
    return cells.toString();
  }

  private static Stream<String> points(Chart.Series series) {
    String name = ConsoleFormat.of(series.name());
    return series.points().stream()
        .map(
            point ->
                name + ": " + ConsoleFormat.of(point.x()) + " -> " + ConsoleFormat.of(point.y()));
  }

  private static Stream<String> step(Steps.Step step) {
    String head =
        "%10s  %s: %s%s%s%s"
            .formatted(
                ConsoleFormat.of(Duration.ofNanos(step.atNanos())),
                step.key(),
                step.from(),
                step.to() == null ? "" : " -> " + step.to(),
                step.message().isEmpty() ? "" : " \"" + step.message() + "\"",
                fields(step.values()));
    Stream<String> states =
        step.states().stream()
            .map(s -> " ".repeat(14) + s.actor() + " is " + s.condition() + fields(s.fields()));
    return Stream.concat(Stream.of(head), states);
  }

  private static String fields(List<Steps.Field> fields) {
    return fields.stream()
        .map(field -> ", " + field.name() + " = " + ConsoleFormat.of(field.value()))
        .collect(Collectors.joining());
  }

  private void tool(Tool tool) {
    block(
        tool.role().name().toLowerCase(Locale.ROOT) + " " + tool.name() + " " + tool.version(),
        tool.settings().stream().map(setting -> setting.name() + " " + setting.value()).toList());
  }

  private void block(String heading, List<String> lines) {
    line(heading);
    lines.forEach(line -> line("    " + line));
  }

  private void line(String line) {
    text.append(line).append('\n');
  }
}
