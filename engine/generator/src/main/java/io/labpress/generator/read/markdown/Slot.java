package io.labpress.generator.read.markdown;

import io.labpress.generator.shared.problem.Location;

/** A gap in a parsed article, which depends on something outside its file. */
public sealed interface Slot {
  /** Where a reference stands, which decides what it may insert. */
  enum Place {
    /** On a line of its own: anything fits. */
    ALONE,
    /** The same, but inside {@code <p>}, which a block has to close. */
    LINE_OF_PARAGRAPH,
    /** Among words: only a value fits. */
    PROSE,
    /** In a fence or an attribute: a value without markup. */
    VERBATIM;

    public boolean takesBlocks() {
      return this == ALONE || this == LINE_OF_PARAGRAPH;
    }
  }

  /** What an experiment recorded. */
  record Cite(Reference reference, Place place) implements Slot {}

  /** The value of an attribute that points into the blog, as the author wrote it. */
  record Link(String target, Location location) implements Slot {}

  /** The title of a callout: note, tip, important, warning or caution. */
  record CalloutTitle(String kind) implements Slot {}
}
