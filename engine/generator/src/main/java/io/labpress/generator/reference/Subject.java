package io.labpress.generator.reference;

import io.labpress.generator.code.BlogClass;
import io.labpress.generator.code.CodeIndex;
import io.labpress.generator.code.Lookup;
import io.labpress.generator.problem.Nearest;
import java.util.List;
import java.util.stream.IntStream;

/**
 * What a reference names.
 *
 * @param path the names after the class
 */
record Subject(BlogClass type, List<String> path) {
  static final String HOW_TO_ESCAPE = " For the braces themselves, write \\{{.";

  static Subject of(String name, CodeIndex code) throws Mistake {
    List<String> names = List.of(name.split("\\.", -1));
    for (int length = 1; length <= names.size(); length++) {
      String className = String.join(".", names.subList(0, length));
      Lookup lookup = code.lookup(className);
      if (lookup instanceof Lookup.Found found) {
        return new Subject(found.type(), names.subList(length, names.size()));
      }
      if (lookup instanceof Lookup.Ambiguous ambiguous) {
        throw new Mistake(
            "Several classes are named %s. Write %s."
                .formatted(className, String.join(" or ", ambiguous.qualifiedNames())));
      }
    }
    throw unknownClass(names, code);
  }

  private static Mistake unknownClass(List<String> names, CodeIndex code) {
    int last =
        IntStream.range(0, names.size())
            .filter(i -> !names.get(i).isEmpty() && Character.isUpperCase(names.get(i).charAt(0)))
            .findFirst()
            .orElse(0);
    String className = String.join(".", names.subList(0, last + 1));
    String hint =
        code.lookup(className) instanceof Lookup.Unknown unknown
            ? Nearest.hint(className, unknown.validNames())
            : "";
    return new Mistake(
        "There is no class "
            + className
            + " in experiments/src/main/java."
            + (hint.isEmpty() ? " Only top-level classes can be cited." + HOW_TO_ESCAPE : hint));
  }

  String experiment() {
    return type.qualifiedName();
  }

  boolean isSource() {
    return !path.isEmpty() && path.get(0).equals("source");
  }

  /** Whether it is a block whatever the experiment recorded. */
  boolean isAlwaysBlock() {
    return path.isEmpty() || isSource() || isVersions();
  }

  boolean isVersions() {
    return path.equals(List.of("versions"));
  }

  /** The region's name, or nothing for the whole file. */
  String region() {
    return String.join(".", path.subList(1, path.size()));
  }

  String sourceText() throws Mistake {
    if (path.size() == 1) {
      return type.source();
    }
    return type.region(region())
        .orElseThrow(
            () ->
                Mistake.unknown(
                    type.simpleName() + " has no // region", region(), type.regionNames()));
  }
}
