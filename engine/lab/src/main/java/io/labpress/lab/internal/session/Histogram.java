package io.labpress.lab.internal.session;

import io.labpress.lab.record.Value;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** Counts observations in bins that are fine enough to regroup for a linear or logarithmic axis. */
public final class Histogram {
  /** No bin covers more than one such part of either axis, so there are at most twice as many. */
  private static final int PARTS = 250;

  private Histogram() {}

  /** Of the first {@code size} amounts, which are sorted; {@code exact} gives one by its index. */
  public static List<Value.Bin> of(double[] sorted, int size, IntFunction<BigDecimal> exact) {
    double min = sorted[0];
    double max = sorted[size - 1];
    double width = size <= PARTS ? 0 : max / PARTS - min / PARTS;
    double growth = min > 0 ? Math.pow(max / min, 1.0 / PARTS) : 0;
    List<Value.Bin> bins = new ArrayList<>();
    int first = 0;
    while (first < size) {
      double low = sorted[first];
      double limit = min > 0 ? Math.min(low + width, low * growth) : low + width;
      int end = first + 1;
      while (end < size && sorted[end] <= limit) {
        end++;
      }
      bins.add(new Value.Bin(exact.apply(first), exact.apply(end - 1), end - first));
      first = end;
    }
    return bins;
  }
}
