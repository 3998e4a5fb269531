package io.labpress.generator.read.content;

import io.labpress.generator.read.yaml.Yaml;
import io.labpress.generator.shared.text.Percent;
import java.text.Normalizer;
import java.util.Optional;
import org.yaml.snakeyaml.nodes.Node;

/** Reads an address that is typed from the site's root, and gives it without its first slash. */
final class RootPaths {
  private RootPaths() {}

  static Optional<String> read(Yaml yaml, Node node, String what, String example) {
    return yaml.converted(
        node,
        what + " from the site's root, such as " + example,
        typed -> {
          String path = Normalizer.normalize(Percent.decode(typed), Normalizer.Form.NFC);
          boolean valid =
              path.startsWith("/")
                  && !typed.contains("#")
                  && !path.matches("(?s).*(?://|/\\.\\.?(?:/|$)|[\\\\?\\p{Cntrl}]).*");
          return valid ? Optional.of(path.substring(1)) : Optional.empty();
        });
  }
}
