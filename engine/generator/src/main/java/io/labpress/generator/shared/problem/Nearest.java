package io.labpress.generator.shared.problem;

import java.util.Collection;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** Finds the valid name that an author most likely meant. */
public final class Nearest {
  private Nearest() {}

  public static Optional<String> to(String typed, Collection<String> valid) {
    int length = typed.length();
    return within(length < 3 ? length / 2 : Math.max(2, length / 3), typed, valid);
  }

  /** For paths and dotted keys, which share long beginnings and so must be nearer to count. */
  public static Optional<String> path(String typed, Collection<String> valid) {
    return within(3, typed, valid);
  }

  private static Optional<String> within(int edits, String typed, Collection<String> valid) {
    var within = new LevenshteinDistance(edits);
    String wanted = typed.toLowerCase(Locale.ROOT);
    return valid.stream()
        .map(name -> Map.entry(name, within.apply(wanted, name.toLowerCase(Locale.ROOT))))
        .filter(scored -> scored.getValue() >= 0)
        .min(Map.Entry.<String, Integer>comparingByValue().thenComparing(Map.Entry::getKey))
        .map(Map.Entry::getKey);
  }

  /** A sentence to append to a message, or nothing where no name is close. */
  public static String hint(String typed, Collection<String> valid) {
    return to(typed, valid).map(name -> " Did you mean " + name + "?").orElse("");
  }
}
