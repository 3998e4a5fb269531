package io.labpress.generator.render.reference;

import io.labpress.generator.check.citation.BadReference;
import io.labpress.generator.measure.result.Measured;
import io.labpress.generator.measure.result.Result;
import io.labpress.generator.measure.result.ShownRun;
import io.labpress.generator.read.content.JvmVariant;
import io.labpress.generator.render.block.Labels;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** An experiment's main run and the runs of its JVM variants, by name and side by side. */
record VariantRuns(Measured.Ready ready) {
  private static final String MAIN = "default";

  /** The run that a reference means. */
  Result named(Optional<String> variant) throws BadReference {
    if (variant.isEmpty()) {
      return ready.result();
    }
    return all().stream()
        .filter(run -> JvmVariant.nameIn(run.server()).equals(variant))
        .findFirst()
        .orElseThrow(
            () -> new BadReference("The pin names no run of the variant " + variant.get() + "."));
  }

  /** The main run first. */
  List<Result> all() {
    return Stream.concat(
            Stream.of(ready.result()),
            ready.otherVersions().stream()
                .map(ShownRun::result)
                .filter(run -> JvmVariant.nameIn(run.server()).isPresent()))
        .toList();
  }

  /** A variant's label, or else its name. */
  static String titleOf(Result run, Labels labels) {
    String name = JvmVariant.nameIn(run.server()).orElse(MAIN);
    String label = labels.optional(name).text();
    return label.isEmpty() ? name : label;
  }
}
