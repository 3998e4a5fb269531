package io.labpress.generator.render.block;

import io.labpress.generator.render.theme.Words;
import io.labpress.generator.shared.text.Format;
import io.labpress.lab.record.Value;

/**
 * What stands behind a figure that comes from a sample.
 *
 * @param range such as {@code 2.3–7.9 s}
 * @param fromTrials whether the count is one of trials with fresh servers, or of observations
 */
public record Spread(String range, long count, boolean fromTrials) {
  public static Spread of(Value.Sample sample) {
    return of(sample, Format.AUTOMATIC);
  }

  public static Spread of(Value.Sample sample, Format format) {
    String range = format.range(sample);
    return new Spread(range, sample.n(), sample.fromTrials());
  }

  /** Such as {@code 5 trials}. */
  public String countIn(Words words) {
    return words.count(fromTrials ? "trials" : "observations", count);
  }
}
