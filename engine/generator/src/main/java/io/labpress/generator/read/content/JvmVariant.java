package io.labpress.generator.read.content;

import io.labpress.generator.read.code.Digest;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Another JVM for an experiment, as {@code blog.yaml} describes it.
 *
 * @param jdk a feature release, such as 25; empty for the JDK that runs Maven
 */
public record JvmVariant(String name, List<String> flags, OptionalInt jdk) {
  /** In a reference, the name that stands for every variant. */
  public static final String ALL = "all";

  /** Its runs are stored under this, so that other flags under the same name count apart. */
  public String key() {
    var digest = new Digest().add("" + jdk.orElse(0));
    flags.forEach(digest::add);
    return name + "." + digest.finish().substring(0, 6);
  }

  /** Empty for the coordinates of a server version, and for the main run. */
  public static Optional<String> nameIn(@Nullable String key) {
    return Optional.ofNullable(key)
        .filter(text -> !text.contains(":"))
        .map(text -> text.replaceFirst("\\.[^.]*$", ""));
  }
}
