package io.labpress.generator.measure.plan;

import io.labpress.generator.measure.result.Result;
import io.labpress.generator.shared.text.ConsoleText;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The two keys that a job's result would have if it ran now. */
public record Fingerprint(Result.CodeKey code, Result.Environment environment) {
  /** What has changed in the code since a result was measured, for the console. */
  static Optional<String> codeChange(Result.CodeKey then, Result.CodeKey now) {
    if (!now.sources().equals(then.sources())) {
      List<String> files =
          Stream.concat(onlyIn(now, then), onlyIn(then, now)).distinct().sorted().toList();
      return Optional.of(ConsoleText.firstFew(files) + " changed");
    }
    if (!now.resources().equals(then.resources())) {
      return Optional.of("the resources changed");
    }
    if (!now.dependencies().equals(then.dependencies())) {
      return Optional.of("the dependencies changed");
    }
    return Optional.empty();
  }

  /** The count of CPUs is reported with a result but is not part of its key. */
  static Optional<String> environmentChange(Result.Environment then, Result.Environment now) {
    return change("the JDK", then.jdk(), now.jdk())
        .or(() -> change("the system", then.os(), now.os()))
        .or(() -> change("the architecture", then.architecture(), now.architecture()))
        .or(() -> change("Labpress", then.lab(), now.lab()))
        .or(
            () ->
                then.libraries().equals(now.libraries())
                    ? Optional.empty()
                    : Optional.of("the classes of Labpress or of the server changed"));
  }

  static Optional<String> change(String what, String then, String now) {
    return then.equals(now)
        ? Optional.empty()
        : Optional.of("%s changed from %s to %s".formatted(what, then, now));
  }

  private static Stream<String> onlyIn(Result.CodeKey one, Result.CodeKey other) {
    Set<Result.SourceDigest> shared = Set.copyOf(other.sources());
    return one.sources().stream()
        .filter(source -> !shared.contains(source))
        .map(source -> source.file().substring(source.file().lastIndexOf('/') + 1));
  }
}
