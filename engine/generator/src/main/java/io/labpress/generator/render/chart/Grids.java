package io.labpress.generator.render.chart;

import io.labpress.generator.render.reference.Block;
import io.labpress.generator.render.reference.ShownValue;
import io.labpress.generator.render.reference.Spread;
import io.labpress.generator.render.theme.Words;
import io.labpress.generator.render.view.BlockViews;
import io.labpress.generator.render.view.Grid;
import io.labpress.generator.render.view.Origin;
import io.labpress.generator.shared.text.Format;
import io.labpress.generator.shared.text.Inline;
import io.labpress.lab.record.Unit;
import io.labpress.lab.record.Value;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.stream.Stream;

/** Makes tables of measured values, and says what stands behind their samples. */
public final class Grids {
  private static final List<String> STATISTICS = List.of("min", "p95", "p99", "max", "count");

  private Grids() {}

  public static BlockViews.Table tableOf(Block.Table table, Origin origin, Words words) {
    List<Grid.Row> rows =
        table.rows().stream()
            .map(row -> new Grid.Row(row.heading(), row.cells().stream().map(Grids::cell).toList()))
            .toList();
    String note = noteOn(table.rows().stream().flatMap(row -> row.cells().stream()), words);
    return new BlockViews.Table(
        origin, table.caption(), aligned(table.corner(), table.columns(), rows), note);
  }

  /** A row for each point, with every statistic where the points are samples. */
  static Grid dataOf(Block.Chart chart, Words words) {
    boolean named = chart.series().size() > 1;
    boolean samples = valuesOf(chart).anyMatch(value -> value.spread().isPresent());
    List<Inline> columns = new ArrayList<>();
    if (named) {
      columns.add(Inline.of(words.get("dataSeries")));
    }
    columns.add(
        samples ? Inline.of(words.with("medianOf", "name", chart.yAxis().text())) : chart.yAxis());
    if (samples) {
      STATISTICS.forEach(name -> columns.add(Inline.of(words.get(name))));
    }
    List<Grid.Row> rows = new ArrayList<>();
    for (Block.Series series : chart.series()) {
      for (Block.Point point : series.points()) {
        List<Grid.Cell> cells = new ArrayList<>();
        if (named) {
          cells.add(new Grid.Cell(series.name(), "", false));
        }
        cells.add(new Grid.Cell(point.y().words(), "", true));
        if (samples) {
          statisticsOf(point.y())
              .forEach(text -> cells.add(new Grid.Cell(Inline.of(text), "", true)));
        }
        rows.add(new Grid.Row(point.x().words(), cells));
      }
    }
    return aligned(chart.xAxis(), columns, rows);
  }

  static Stream<ShownValue> valuesOf(Block.Chart chart) {
    return chart.series().stream().flatMap(series -> series.points().stream()).map(Block.Point::y);
  }

  /** Says how many trials or observations stand behind the samples; empty where there is none. */
  static String noteOn(Stream<ShownValue> values, Words words) {
    List<Spread> spreads = values.flatMap(value -> value.spread().stream()).toList();
    if (spreads.isEmpty()) {
      return "";
    }
    LongSummaryStatistics counts = spreads.stream().mapToLong(Spread::count).summaryStatistics();
    String count =
        Format.AUTOMATIC.range(
            BigDecimal.valueOf(counts.getMin()), BigDecimal.valueOf(counts.getMax()), Unit.NONE);
    String kind = spreads.stream().allMatch(Spread::fromTrials) ? "trials" : "observations";
    String behind = words.with(counts.getMax() == 1 ? kind + "One" : kind, "count", count);
    return words.with("sampleNote", "count", behind);
  }

  private static List<String> statisticsOf(ShownValue shown) {
    if (!(shown.value() instanceof Value.Sample sample)) {
      return Collections.nCopies(STATISTICS.size(), "");
    }
    return Stream.concat(
            Stream.of(sample.min(), sample.p95(), sample.p99(), sample.max())
                .map(amount -> Format.AUTOMATIC.quantity(amount, sample.unit())),
            Stream.of(Format.AUTOMATIC.quantity(BigDecimal.valueOf(sample.n()), Unit.NONE)))
        .toList();
  }

  /** Empty unless it says more than the value does. */
  static String rangeOf(ShownValue shown) {
    return shown
        .spread()
        .map(Spread::range)
        .filter(range -> !range.equals(shown.words().text()))
        .orElse("");
  }

  private static Grid.Cell cell(ShownValue shown) {
    return new Grid.Cell(shown.words(), rangeOf(shown), Amount.of(shown).isPresent());
  }

  /** A column with any number in it is aligned as numbers, all the way down. */
  private static Grid aligned(Inline corner, List<Inline> headings, List<Grid.Row> rows) {
    List<Grid.Column> columns = new ArrayList<>();
    for (Inline heading : headings) {
      int at = columns.size();
      columns.add(
          new Grid.Column(heading, rows.stream().anyMatch(row -> row.cells().get(at).numeric())));
    }
    List<Grid.Row> alignedRows = new ArrayList<>();
    for (Grid.Row row : rows) {
      List<Grid.Cell> cells = new ArrayList<>();
      for (Grid.Cell cell : row.cells()) {
        cells.add(new Grid.Cell(cell.value(), cell.range(), columns.get(cells.size()).numeric()));
      }
      alignedRows.add(new Grid.Row(row.heading(), cells));
    }
    return new Grid(corner, columns, alignedRows);
  }
}
