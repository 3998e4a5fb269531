package io.labpress.generator.read.content;

import java.util.Map;

/** A text of {@code blog.yaml}: one for all languages, or one for each. */
public record Localized(String fallback, Map<String, String> byLanguage) {
  public static Localized of(String text) {
    return new Localized(text, Map.of());
  }

  public String in(String language) {
    return byLanguage.getOrDefault(language, fallback);
  }
}
