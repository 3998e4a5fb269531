package io.labpress.lab.record;

import java.io.Serializable;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.Function;

/** Something that fits in a sentence or a table cell. */
public sealed interface Value extends Recording {
  @Override
  default <R> R accept(Visitor<R> visitor) {
    return visitor.value(this);
  }

  /** Takes a function for each kind, so the compiler names every place that lacks a new one. */
  default <R> R match(
      Function<Quantity, R> ifQuantity,
      Function<Sample, R> ifSample,
      Function<Text, R> ifText,
      Function<Word, R> ifWord) {
    if (this instanceof Quantity quantity) {
      return ifQuantity.apply(quantity);
    }
    if (this instanceof Sample sample) {
      return ifSample.apply(sample);
    }
    return this instanceof Text text ? ifText.apply(text) : ifWord.apply((Word) this);
  }

  /** A number. One recorded as a whole number has scale zero and keeps every digit. */
  record Quantity(BigDecimal amount, Unit unit) implements Value {}

  /** Shown verbatim in every language. */
  record Text(String text) implements Value {}

  /** A key that each language translates through its labels. */
  record Word(String key) implements Value {}

  /**
   * Repeated observations of one quantity. Percentiles are nearest-rank, so each was observed.
   *
   * @param fromTrials whether each observation came from a trial with fresh servers
   * @param warmUp how many earlier observations were discarded
   * @param curve the observations in rising order, thinned evenly to at most 101
   * @param histogram every observation, counted in rising bins; empty in a cell, a bar, a point of
   *     a line, and a result of format 1
   * @param resolution the least amount that the clock could tell from its own cost, or zero
   */
  record Sample(
      Unit unit,
      long n,
      boolean fromTrials,
      long warmUp,
      BigDecimal min,
      BigDecimal median,
      BigDecimal p95,
      BigDecimal p99,
      BigDecimal max,
      List<BigDecimal> curve,
      List<Bin> histogram,
      BigDecimal resolution)
      implements Value {
    /** Whether the count supports the percentile: p95 needs 20 observations, and p99 needs 100. */
    public boolean supports(int percent) {
      return n >= countNeededFor(percent);
    }

    /** With fewer observations, the percentile would only be another name for an extreme. */
    public static int countNeededFor(int percent) {
      return percent % 50 == 0 ? 1 : (int) Math.ceil(100.0 / Math.min(percent, 100 - percent));
    }

    /** Whether the amount is a measurement. If not, all that is known is "below the resolution". */
    public boolean resolves(BigDecimal amount) {
      return resolution.signum() == 0 || amount.compareTo(resolution) >= 0;
    }
  }

  /** So many observations of a sample, with the least and the greatest of them. */
  record Bin(BigDecimal low, BigDecimal high, long count) implements Serializable {}
}
