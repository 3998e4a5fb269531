package io.labpress.generator.read.code;

import java.util.List;
import java.util.Optional;

/** A top-level class of the blog: an experiment or a helper. */
public record BlogClass(String qualifiedName, SourceFile file) {
  /** Stands for a class that only stored runs still know. */
  public static BlogClass withoutSource(String qualifiedName) {
    return new BlogClass(
        qualifiedName, new SourceFile(qualifiedName.replace('.', '/') + ".java", ""));
  }

  public String simpleName() {
    return simpleNameOf(qualifiedName);
  }

  public static String simpleNameOf(String qualifiedName) {
    return qualifiedName.substring(qualifiedName.lastIndexOf('.') + 1);
  }

  /** The whole file for readers: without region markers and without a final line end. */
  public String source() {
    return Regions.withoutMarkers(file.text());
  }

  /** The lines between {@code // region NAME} and its {@code // endregion}, unindented. */
  public Optional<String> region(String name) {
    return Optional.ofNullable(Regions.in(file.text()).get(name));
  }

  public List<String> regionNames() {
    return List.copyOf(Regions.in(file.text()).keySet());
  }
}
