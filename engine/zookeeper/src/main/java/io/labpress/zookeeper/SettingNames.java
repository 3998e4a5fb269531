package io.labpress.zookeeper;

import io.labpress.lab.LabException;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Set;

/**
 * Refuses settings that a server would ignore. ZooKeeper turns any key that its parser does not
 * know into the system property {@code zookeeper.KEY}, so a key has an effect only if the parser
 * names it or some class names that property. Both are read from the jar that will run.
 */
final class SettingNames {
  private static final String PROPERTY = "zookeeper.";

  /** Families of keys whose names the server puts together as it runs. */
  private static final List<String> FAMILIES =
      List.of("authProvider.", "metricsProvider.", "ssl.", "group.", "weight.");

  private SettingNames() {}

  static void check(Collection<String> names, ServerJar jar) throws IOException {
    Set<String> parsed = names.isEmpty() ? Set.of() : jar.parserLiterals();
    List<String> others =
        names.stream()
            .filter(name -> name.startsWith(PROPERTY) || !parsed.contains(name))
            .filter(name -> FAMILIES.stream().noneMatch(name::startsWith))
            .toList();
    Set<String> literals = others.isEmpty() ? Set.of() : jar.allLiterals();
    for (String name : others) {
      if (!literals.contains(PROPERTY + name)) {
        throw LabException.rejection(
            "ZooKeeper %s has no setting \"%s\" and would ignore it. %s"
                .formatted(jar.version(), name, advice(name, literals)));
      }
    }
  }

  private static String advice(String name, Set<String> literals) {
    return name.contains(".") && literals.contains(name)
        ? "For a system property, use jvmFlag(\"-D" + name + "=...\")."
        : "Check its spelling and case in the ZooKeeper Administrator's Guide.";
  }
}
