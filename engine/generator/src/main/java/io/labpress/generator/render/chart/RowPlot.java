package io.labpress.generator.render.chart;

import io.labpress.generator.render.block.Grids;
import io.labpress.generator.render.block.ShownValue;
import io.labpress.generator.render.view.ChartView;
import io.labpress.generator.shared.text.Inline;
import io.labpress.lab.record.Chart;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Lays bars and distributions out as rows, which leaves room for names of any length. */
final class RowPlot {
  /** Past this ratio the shortest bar would be a hairline. */
  private static final int WIDE_BARS = 500;

  private static final int WIDE_DISTRIBUTIONS = 30;
  private static final int BINS = 50;
  private static final int LOWEST_BIN_PERCENT = 7;

  private final Axis axis;
  private final boolean distributions;

  private RowPlot(Axis axis, boolean distributions) {
    this.axis = axis;
    this.distributions = distributions;
  }

  static ChartView.Rows of(ChartBlock chart) {
    boolean distributions = chart.kind() == Chart.Kind.DISTRIBUTION;
    List<Amount> amounts = Amount.allOf(chart, ChartBlock.Point::y);
    List<BigDecimal> reach = Amount.extremes(amounts);
    Axis axis =
        !reach.isEmpty() && Axis.spans(reach, distributions ? WIDE_DISTRIBUTIONS : WIDE_BARS)
            ? Axis.logarithmic(reach, amounts.get(0).unit())
            : Amount.axisFromZero(amounts);
    var plot = new RowPlot(axis, distributions);

    Map<Inline, List<ChartView.Mark>> byName = new LinkedHashMap<>();
    for (int i = 0; i < chart.series().size(); i++) {
      for (ChartBlock.Point point : chart.series().get(i).points()) {
        byName
            .computeIfAbsent(point.x().words(), name -> new ArrayList<>())
            .add(plot.markOf(point.y(), ChartBlock.colourOf(i)));
      }
    }
    List<ChartView.Row> rows = new ArrayList<>();
    byName.forEach((name, marks) -> rows.add(new ChartView.Row(name, marks.size(), marks)));
    return new ChartView.Rows(chart.xAxis(), axis.view(chart.yAxis(), false), rows);
  }

  /** A bar's length means nothing on a logarithmic scale, so there a dot stands for it. */
  private ChartView.Mark markOf(ShownValue value, int colour) {
    Optional<Amount> amount = Amount.of(value);
    Optional<Amount> varying = amount.filter(Amount::varies);
    boolean bars = !distributions && !axis.isLogarithmic();
    return new ChartView.Mark(
        colour,
        value.words(),
        Grids.rangeOf(value),
        amount.filter(each -> bars).map(each -> spanOf(BigDecimal.ZERO, each.median())),
        varying.map(each -> spanOf(each.min(), each.max())),
        amount.filter(each -> !bars).map(e -> Axis.written(axis.percentOf(e.median()))).orElse(""),
        amount.filter(each -> distributions).map(this::histogramOf).orElse(""));
  }

  private ChartView.Span spanOf(BigDecimal one, BigDecimal other) {
    double from = axis.percentOf(one.min(other));
    double to = axis.percentOf(one.max(other));
    return new ChartView.Span(Axis.written(from), Axis.written(to), Axis.written(to - from));
  }

  private String histogramOf(Amount amount) {
    int[] counts = new int[BINS];
    for (BigDecimal observation : amount.curve()) {
      counts[Math.min(BINS - 1, (int) (axis.percentOf(observation) * BINS / 100))]++;
    }
    int tallest = Arrays.stream(counts).max().orElseThrow();
    int width = 100 / BINS;
    var path = new StringBuilder();
    for (int bin = 0; bin < BINS; bin++) {
      if (counts[bin] > 0) {
        int height = Math.max(LOWEST_BIN_PERCENT, 100 * counts[bin] / tallest);
        path.append("M" + bin * width + ",100v-" + height + "h" + width + "V100Z");
      }
    }
    return path.toString();
  }
}
