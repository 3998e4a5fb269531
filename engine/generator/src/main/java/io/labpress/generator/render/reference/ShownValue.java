package io.labpress.generator.render.reference;

import io.labpress.generator.shared.text.Inline;
import io.labpress.lab.record.Value;
import java.util.Optional;

/** A recorded value with the words that a page shows for it. A sample shows its median. */
public record ShownValue(Value value, Inline words) {
  /** The range and the count behind the words, where the value is a sample. */
  public Optional<Spread> spread() {
    return value instanceof Value.Sample sample ? Optional.of(Spread.of(sample)) : Optional.empty();
  }
}
