package io.labpress.lab.record;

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
      List<BigDecimal> curve)
      implements Value {}
}
