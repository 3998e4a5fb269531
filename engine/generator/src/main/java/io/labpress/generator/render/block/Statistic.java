package io.labpress.generator.render.block;

import io.labpress.generator.shared.text.Format;
import io.labpress.lab.record.Value;
import java.math.BigDecimal;
import java.util.Locale;
import java.util.Optional;

/** What may be told of a sample. */
public enum Statistic {
  MIN,
  MEDIAN,
  P95,
  P99,
  MAX;

  /** As references and the theme's words name it. */
  public String key() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Nothing for a percentile that too few observations would make the maximum. */
  public Optional<BigDecimal> of(Value.Sample sample) {
    return switch (this) {
      case MIN -> Optional.of(sample.min());
      case MEDIAN -> Optional.of(sample.median());
      case P95 -> Optional.of(sample.p95()).filter(amount -> sample.supports(95));
      case P99 -> Optional.of(sample.p99()).filter(amount -> sample.supports(99));
      case MAX -> Optional.of(sample.max());
    };
  }

  public Optional<String> textOf(Value.Sample sample) {
    return of(sample).map(amount -> Format.AUTOMATIC.observation(amount, sample));
  }
}
