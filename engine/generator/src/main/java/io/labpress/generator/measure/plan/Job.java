package io.labpress.generator.measure.plan;

import io.labpress.generator.check.citation.CitedExperiment;
import io.labpress.generator.measure.result.RunIds;
import io.labpress.generator.read.code.BlogClass;
import io.labpress.generator.read.content.JvmVariant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One experiment on one server version.
 *
 * @param server the coordinates of a further version; null on the blog's main one
 */
public record Job(String experiment, @Nullable String server) {
  /** The main version first. */
  public static List<Job> allOf(CitedExperiment cited) {
    String experiment = cited.experiment();
    return Stream.concat(
            Stream.of(new Job(experiment, null)),
            cited.otherVersions().stream().distinct().map(server -> new Job(experiment, server)))
        .toList();
  }

  /** The Maven coordinates of its further server version, if it has one. */
  Optional<String> coordinates() {
    return Optional.ofNullable(server).filter(key -> JvmVariant.nameIn(key).isEmpty());
  }

  Optional<JvmVariant> jvmIn(CitedExperiment cited) {
    return cited.jvms().stream().filter(jvm -> jvm.key().equals(server)).findFirst();
  }

  public String fileName() {
    return RunIds.jobName(experiment, server);
  }

  /** What the console calls it. */
  public String title() {
    String name = BlogClass.simpleNameOf(experiment);
    return server == null
        ? name
        : name
            + " on "
            + JvmVariant.nameIn(server)
                .orElseGet(() -> server.substring(server.indexOf(':') + 1).replace(':', ' '));
  }
}
