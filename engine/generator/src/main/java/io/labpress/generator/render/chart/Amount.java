package io.labpress.generator.render.chart;

import io.labpress.generator.render.block.ShownValue;
import io.labpress.lab.record.Unit;
import io.labpress.lab.record.Value;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** A value that can be drawn. A single quantity is its own minimum, median and maximum. */
record Amount(Unit unit, BigDecimal min, BigDecimal median, BigDecimal max) {

  /** Nothing for words, such as "gave up", which stand in a chart without a mark. */
  static Optional<Amount> of(ShownValue shown) {
    if (shown.value() instanceof Value.Sample sample) {
      return Optional.of(new Amount(sample.unit(), sample.min(), sample.median(), sample.max()));
    }
    if (shown.value() instanceof Value.Quantity quantity) {
      BigDecimal amount = quantity.amount();
      return Optional.of(new Amount(quantity.unit(), amount, amount, amount));
    }
    return Optional.empty();
  }

  static List<Amount> allOf(ChartBlock chart, Function<ChartBlock.Point, ShownValue> coordinate) {
    return chart.series().stream()
        .flatMap(series -> series.points().stream())
        .flatMap(point -> of(coordinate.apply(point)).stream())
        .toList();
  }

  static List<BigDecimal> extremes(List<Amount> amounts) {
    return amounts.stream().flatMap(amount -> Stream.of(amount.min, amount.max)).toList();
  }

  static Axis axisFromZero(List<Amount> amounts) {
    List<BigDecimal> reach = new ArrayList<>(extremes(amounts));
    reach.add(BigDecimal.ZERO);
    return Axis.linear(reach, amounts.isEmpty() ? Unit.NONE : amounts.get(0).unit);
  }

  boolean varies() {
    return min.compareTo(max) < 0;
  }
}
