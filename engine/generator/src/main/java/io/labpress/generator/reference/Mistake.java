package io.labpress.generator.reference;

import io.labpress.generator.markdown.Reference;
import io.labpress.generator.problem.Nearest;
import io.labpress.generator.problem.Problems;
import java.util.Collection;
import java.util.stream.Collectors;

/** Ends the resolving of one reference, with a message for its author. */
final class Mistake extends Exception {
  private static final long serialVersionUID = 1L;

  private final String advice;

  Mistake(String advice) {
    super(advice, null, false, false);
    this.advice = advice;
  }

  /** Names the nearest valid name or, where none is close, the first few. */
  static Mistake unknown(String what, String typed, Collection<String> valid) {
    String hint = Nearest.hint(typed, valid);
    if (hint.isEmpty() && !valid.isEmpty()) {
      String some = valid.stream().limit(12).collect(Collectors.joining(", "));
      hint = " It has " + some + (valid.size() > 12 ? " and more." : ".");
    }
    return new Mistake(what + " " + typed + "." + hint);
  }

  String advice() {
    return advice;
  }

  void report(Reference reference, Problems problems) {
    problems.error(reference.location(), advice);
  }
}
