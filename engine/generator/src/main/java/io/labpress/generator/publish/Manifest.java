package io.labpress.generator.publish;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The addresses that builds wrote into the site. Nothing else there is ever replaced or deleted. It
 * lies in the site itself, so that it outlives {@code mvn clean} and travels with a deployed copy.
 */
record Manifest(Set<String> addresses) {
  static final String NAME = ".labpress-manifest";

  static Manifest read(Path site) throws IOException {
    Path file = site.resolve(NAME);
    if (!Files.exists(file)) {
      return new Manifest(Set.of());
    }
    return new Manifest(
        new String(Files.readAllBytes(file), UTF_8)
            .lines()
            .filter(Manifest::staysInside)
            .collect(Collectors.toSet()));
  }

  private static boolean staysInside(String address) {
    return Arrays.stream(address.split("[/\\\\]", -1))
        .noneMatch(part -> part.isEmpty() || part.equals(".") || part.equals(".."));
  }

  boolean lists(String address) {
    return addresses.contains(address);
  }

  Manifest plus(Manifest other) {
    var both = new HashSet<>(addresses);
    both.addAll(other.addresses);
    return new Manifest(both);
  }

  List<String> without(Manifest other) {
    return addresses.stream().filter(address -> !other.lists(address)).toList();
  }

  byte[] bytes() {
    return addresses.stream().sorted().collect(Collectors.joining("\n", "", "\n")).getBytes(UTF_8);
  }
}
