package io.labpress.generator.render.block;

import io.labpress.generator.shared.text.Format;
import io.labpress.generator.shared.text.Inline;
import io.labpress.lab.record.Value;
import java.util.Optional;

/** A recorded value with the words that a page shows for it. A sample shows its median. */
public record ShownValue(Value value, Inline words) {
  /** A word takes its label from the recording that it stands in. */
  public static ShownValue of(Value value, String recording, Format format, Labels labels) {
    return new ShownValue(
        value,
        value.match(
            quantity -> Inline.of(format.quantity(quantity.amount(), quantity.unit())),
            sample -> Inline.of(format.quantity(sample.median(), sample.unit())),
            text -> Inline.of(text.text()),
            word -> labels.of(recording, word.key())));
  }

  boolean isNumber() {
    return value.match(quantity -> true, sample -> true, text -> false, word -> false);
  }

  /** The range and the count behind the words, where the value is a sample. */
  public Optional<Spread> spread() {
    return value instanceof Value.Sample sample ? Optional.of(Spread.of(sample)) : Optional.empty();
  }
}
