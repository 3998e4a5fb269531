package io.labpress.generator.read.yaml;

import io.labpress.generator.shared.problem.Nearest;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;

/** A mapping whose keys are fixed. Any other key is reported, with the nearest valid one. */
public final class KnownKeys {
  private final Map<String, Node> values = new HashMap<>();
  private final Set<String> misspelt = new HashSet<>();

  /**
   * Checks the keys.
   *
   * @param advice what to say of keys that other tools have, by key
   */
  public KnownKeys(Yaml yaml, Node node, List<String> valid, Map<String, String> advice) {
    for (Yaml.Entry entry : yaml.entries(node)) {
      String key = entry.name();
      if (!valid.contains(key)) {
        yaml.error(
            entry.key(),
            yaml.colonAdvice(entry.key()).orElseGet(() -> unknown(key, valid, advice)));
        Nearest.to(key.replaceFirst("[:：].*", ""), valid).ifPresent(misspelt::add);
      } else if (!yaml.isBlank(entry.value())) {
        values.put(key, entry.value());
      }
    }
    if (!(node instanceof MappingNode) && !yaml.isBlank(node)) {
      misspelt.addAll(valid);
    }
  }

  /** Nothing where the key is absent or has no value. */
  public Optional<Node> get(String key) {
    return Optional.ofNullable(values.get(key));
  }

  /** Whether the key is absent, and not just misspelt, which has been reported. */
  public boolean lacks(String key) {
    return !values.containsKey(key) && !misspelt.contains(key);
  }

  private static String unknown(String key, List<String> valid, Map<String, String> advice) {
    String known = advice.get(key.toLowerCase(Locale.ROOT));
    String hint = known == null ? Nearest.hint(key, valid) : " " + known;
    if (hint.isEmpty()) {
      hint = " The keys here are " + String.join(", ", valid) + ".";
      hint += valid.contains("params") ? " Keys of your own go under params." : "";
    }
    return "Unknown key " + key + "." + hint;
  }
}
