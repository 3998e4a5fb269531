package io.labpress.generator.render.chart;

import io.labpress.generator.render.block.Block;
import io.labpress.generator.render.block.Grids;
import io.labpress.generator.render.block.ShownValue;
import io.labpress.generator.render.block.Wording;
import io.labpress.generator.render.theme.Template;
import io.labpress.generator.render.view.ChartView;
import io.labpress.generator.shared.text.Inline;
import io.labpress.lab.record.Chart;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A measured chart. The axes' words hold no unit. */
public record ChartBlock(
    String experiment,
    Inline caption,
    Chart.Kind kind,
    Inline xAxis,
    Inline yAxis,
    List<Series> series)
    implements Block {
  public static final Template TEMPLATE = new Template("blocks/chart", ChartView.class);

  private static final int COLOURS = 8;

  /** Points that share a name in the legend. */
  public record Series(Inline name, List<Point> points) {}

  /** A point of a chart. */
  public record Point(ShownValue x, ShownValue y) {}

  public static ChartBlock of(Chart chart, Wording wording) {
    List<Series> series = new ArrayList<>();
    for (Chart.Series each : chart.series()) {
      List<Point> points =
          each.points().stream()
              .map(point -> new Point(wording.shown(point.x()), wording.shown(point.y())))
              .toList();
      series.add(new Series(wording.shown(each.name()).words(), points));
    }
    return new ChartBlock(
        wording.experiment(),
        wording.caption(),
        chart.kind(),
        wording.of(chart.xAxis()),
        wording.of(chart.yAxis()),
        series);
  }

  @Override
  public String html(Page page) {
    Optional<ChartView.Lines> lines =
        kind == Chart.Kind.LINES ? LinePlot.of(this) : Optional.empty();
    List<ChartView.Key> legend = new ArrayList<>();
    if (series.size() > 1) {
      series.forEach(each -> legend.add(new ChartView.Key(each.name(), colourOf(legend.size()))));
    }
    return page.fill(
        TEMPLATE,
        new ChartView(
            page.originOf(experiment),
            caption,
            legend,
            lines,
            lines.isPresent() ? Optional.empty() : Optional.of(RowPlot.of(this)),
            ChartData.of(this, page.words()),
            Grids.noteOn(values(), page.words())));
  }

  Stream<ShownValue> values() {
    return series.stream().flatMap(each -> each.points().stream()).map(Point::y);
  }

  static int colourOf(int series) {
    return series % COLOURS + 1;
  }
}
