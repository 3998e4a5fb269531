package io.labpress.generator.measure;

import io.labpress.generator.code.BlogClass;
import io.labpress.generator.result.ResultStore;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One experiment on one server version.
 *
 * @param server the coordinates of a further version; null on the blog's main one
 */
record Job(String experiment, @Nullable String server) {
  /** The main version first. */
  static List<Job> allOf(Demand demand) {
    String experiment = demand.experiment();
    return Stream.concat(
            Stream.of(new Job(experiment, null)),
            demand.otherVersions().stream().distinct().map(server -> new Job(experiment, server)))
        .toList();
  }

  String fileName() {
    return ResultStore.nameOf(experiment, server);
  }

  /** What the console calls it. */
  String title() {
    String name = BlogClass.simpleNameOf(experiment);
    return server == null
        ? name
        : name + " on " + server.substring(server.indexOf(':') + 1).replace(':', ' ');
  }
}
