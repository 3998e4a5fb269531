package io.labpress.generator.render.chart;

import io.labpress.generator.render.block.Grids;
import io.labpress.generator.render.block.Statistic;
import io.labpress.generator.render.theme.Words;
import io.labpress.generator.render.view.Grid;
import io.labpress.generator.shared.text.Format;
import io.labpress.generator.shared.text.Inline;
import io.labpress.lab.record.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The data of a chart, as a table. */
final class ChartData {
  private ChartData() {}

  private record Column(String heading, Function<Value.Sample, String> text) {}

  /** A row for each point, with every statistic that its samples support. */
  static Grid of(ChartBlock chart, Words words) {
    boolean named = chart.series().size() > 1;
    List<Column> statistics =
        columnsFor(chart.values().flatMap(value -> value.sample().stream()).toList(), words);
    List<Inline> columns = new ArrayList<>();
    if (named) {
      columns.add(Inline.of(words.get("dataSeries")));
    }
    columns.add(
        statistics.isEmpty()
            ? chart.yAxis()
            : Inline.of(words.with("medianOf", "name", chart.yAxis().text())));
    statistics.forEach(column -> columns.add(Inline.of(column.heading())));
    List<Grid.Row> rows = new ArrayList<>();
    for (ChartBlock.Series series : chart.series()) {
      for (ChartBlock.Point point : series.points()) {
        List<Grid.Cell> cells = new ArrayList<>();
        if (named) {
          cells.add(new Grid.Cell(series.name(), "", false));
        }
        cells.add(new Grid.Cell(point.place().inTable(point.y().words()), "", true));
        for (Column column : statistics) {
          String text = point.y().sample().map(column.text()).orElse("");
          cells.add(new Grid.Cell(Inline.of(text), "", true));
        }
        rows.add(new Grid.Row(point.x().words(), cells));
      }
    }
    return Grids.aligned(chart.xAxis(), columns, rows);
  }

  private static List<Column> columnsFor(List<Value.Sample> samples, Words words) {
    List<Column> columns = new ArrayList<>();
    for (Statistic each : Statistic.values()) {
      if (each != Statistic.MEDIAN
          && samples.stream().anyMatch(sample -> each.of(sample).isPresent())) {
        columns.add(new Column(words.get(each.key()), sample -> each.textOf(sample).orElse("—")));
      }
    }
    if (!samples.isEmpty()) {
      columns.add(new Column(words.get("count"), sample -> Format.count(sample.n())));
    }
    if (samples.stream().anyMatch(sample -> sample.warmUp() > 0)) {
      columns.add(new Column(words.get("warmUp"), sample -> Format.count(sample.warmUp())));
    }
    return columns;
  }
}
