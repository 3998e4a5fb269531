package io.labpress.generator.render.block;

import io.labpress.generator.shared.problem.Problems;
import io.labpress.generator.shared.text.Format;
import io.labpress.generator.shared.text.Inline;
import io.labpress.lab.record.Value;

/** Puts one recording of an experiment into an article's language. */
public record Wording(String experiment, String name, Labels labels, Problems problems) {
  public Inline caption() {
    return labels.of(name);
  }

  /** The words for a key inside the recording, such as a column. */
  public Inline of(String key) {
    return labels.of(name, key);
  }

  public ShownValue shown(Value value) {
    return ShownValue.of(value, name, Format.AUTOMATIC, labels);
  }
}
