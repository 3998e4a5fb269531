package io.labpress.generator.render.chart;

import io.labpress.generator.render.block.Grids;
import io.labpress.generator.render.block.ShownValue;
import io.labpress.generator.render.theme.Words;
import io.labpress.generator.render.view.Grid;
import io.labpress.generator.shared.text.Format;
import io.labpress.generator.shared.text.Inline;
import io.labpress.lab.record.Unit;
import io.labpress.lab.record.Value;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** The data of a chart, as a table. */
final class ChartData {
  private static final List<String> STATISTICS = List.of("min", "p95", "p99", "max", "count");

  private ChartData() {}

  /** A row for each point, with every statistic where the points are samples. */
  static Grid of(ChartBlock chart, Words words) {
    boolean named = chart.series().size() > 1;
    boolean samples = chart.values().anyMatch(value -> value.spread().isPresent());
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
    for (ChartBlock.Series series : chart.series()) {
      for (ChartBlock.Point point : series.points()) {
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
    return Grids.aligned(chart.xAxis(), columns, rows);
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
}
