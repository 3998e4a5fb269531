package io.labpress.generator.render.chart;

import io.labpress.generator.render.reference.Block;
import io.labpress.generator.render.theme.Words;
import io.labpress.generator.render.view.ChartView;
import io.labpress.generator.render.view.Origin;
import io.labpress.lab.record.Chart;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Works out where everything in a chart goes. The template draws it. */
public final class Charts {
  private static final int COLOURS = 8;

  private Charts() {}

  public static ChartView viewOf(Block.Chart chart, Origin origin, Words words) {
    Optional<ChartView.Lines> lines =
        chart.kind() == Chart.Kind.LINES ? LinePlot.of(chart) : Optional.empty();
    List<ChartView.Key> legend = new ArrayList<>();
    if (chart.series().size() > 1) {
      chart.series().forEach(s -> legend.add(new ChartView.Key(s.name(), colourOf(legend.size()))));
    }
    return new ChartView(
        origin,
        chart.caption(),
        legend,
        lines,
        lines.isPresent() ? Optional.empty() : Optional.of(RowPlot.of(chart)),
        Grids.dataOf(chart, words),
        Grids.noteOn(Grids.valuesOf(chart), words));
  }

  static int colourOf(int series) {
    return series % COLOURS + 1;
  }
}
