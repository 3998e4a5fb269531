package io.labpress.generator.render.chart;

import io.labpress.generator.render.view.ChartView;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Places the points of a line chart. */
final class LinePlot {
  /** More dots than this would merge into a thick line. */
  private static final int MOST_DOTS = 40;

  private static final int WIDE_SPAN = 100;
  private static final int CROWDED_PERCENT = 12;

  private record Placed(Amount x, Amount y, String label) {}

  private final Axis x;
  private final Axis y;

  private LinePlot(Axis x, Axis y) {
    this.x = x;
    this.y = y;
  }

  /** Nothing where the chart has no pair of numbers. */
  static Optional<ChartView.Lines> of(ChartBlock chart) {
    List<Amount> xs = Amount.allOf(chart, ChartBlock.Point::x);
    List<Amount> ys = Amount.allOf(chart, ChartBlock.Point::y);
    if (xs.isEmpty() || ys.isEmpty()) {
      return Optional.empty();
    }
    var plot =
        new LinePlot(
            uncrowded(Axis.linear(Amount.extremes(xs), xs.get(0).unit()), xs),
            uncrowded(Amount.axisFromZero(ys), ys));
    List<ChartView.Line> lines = new ArrayList<>();
    for (ChartBlock.Series series : chart.series()) {
      lines.add(plot.lineOf(series, ChartBlock.colourOf(lines.size())));
    }
    return Optional.of(
        new ChartView.Lines(
            plot.x.view(chart.xAxis(), false), plot.y.view(chart.yAxis(), true), lines));
  }

  /** Turns logarithmic where half of the points would huddle at the start of a linear axis. */
  private static Axis uncrowded(Axis linear, List<Amount> amounts) {
    long crowded =
        amounts.stream().filter(each -> linear.percentOf(each.median()) < CROWDED_PERCENT).count();
    List<BigDecimal> reach = Amount.extremes(amounts);
    return 2 * crowded >= amounts.size() && Axis.spans(reach, WIDE_SPAN)
        ? Axis.logarithmic(reach, amounts.get(0).unit())
        : linear;
  }

  private ChartView.Line lineOf(ChartBlock.Series series, int colour) {
    List<Placed> points = new ArrayList<>();
    for (ChartBlock.Point point : series.points()) {
      String label = point.x().words().text() + ": " + point.y().words().text();
      Amount.of(point.x())
          .flatMap(across -> Amount.of(point.y()).map(up -> new Placed(across, up, label)))
          .ifPresent(points::add);
    }
    points.sort(Comparator.comparing(point -> point.x().median()));
    List<ChartView.Dot> dots =
        (points.size() > MOST_DOTS ? Stream.<Placed>empty() : points.stream())
            .map(point -> new ChartView.Dot(left(point), top(point.y().median()), point.label()))
            .toList();
    String path = points.isEmpty() ? "" : "M" + through(points, Amount::median);
    return new ChartView.Line(colour, path, bandOf(points), dots);
  }

  private String bandOf(List<Placed> points) {
    if (points.stream().noneMatch(point -> point.y().varies())) {
      return "";
    }
    List<Placed> back = new ArrayList<>(points);
    Collections.reverse(back);
    return "M" + through(points, Amount::max) + " " + through(back, Amount::min) + "Z";
  }

  private String through(List<Placed> points, Function<Amount, BigDecimal> height) {
    return points.stream()
        .map(point -> left(point) + "," + top(height.apply(point.y())))
        .collect(Collectors.joining(" "));
  }

  private String left(Placed point) {
    return Axis.written(x.percentOf(point.x().median()));
  }

  private String top(BigDecimal amount) {
    return Axis.written(100 - y.percentOf(amount));
  }
}
