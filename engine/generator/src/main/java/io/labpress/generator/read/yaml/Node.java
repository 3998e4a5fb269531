package io.labpress.generator.read.yaml;

import java.util.List;

/** A value of a YAML file, as it was typed: {@code no} and {@code 1.10} are still those texts. */
public sealed interface Node {
  /** Where it starts in its file. */
  int offset();

  /**
   * A text, number, date or truth value.
   *
   * @param end the offset after it
   * @param plain whether it has neither quotes nor a block indicator
   */
  record Scalar(String text, int offset, int end, boolean plain) implements Node {}

  /** A list. */
  record Sequence(List<Node> items, int offset) implements Node {}

  /** Keys with values, in the order typed. */
  record Mapping(List<Entry> entries, int offset) implements Node {}

  /** One key of a mapping. */
  record Entry(Scalar key, Node value) {
    public String name() {
      return key.text();
    }
  }
}
