package io.labpress.generator.read.content;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.labpress.generator.shared.folder.Asset;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.util.regex.Pattern;

/**
 * Knows a copy of an article's source, such as {@code a.md.1} or {@code a.txt}, among other files.
 */
public final class ArticleCopies {
  private static final Pattern GOES_ON_AFTER_MD =
      Pattern.compile("(?i)\\.(?:md|markdown)[^a-z/][^/]*$");
  private static final Pattern NEVER_PROSE =
      Pattern.compile("(?i)\\.(?:png|jpe?g|gif|svg|webp|avif|pdf|ya?ml)$");
  private static final Pattern FRONT_MATTER =
      Pattern.compile("(?s)\\uFEFF?\\s*+---.*\\n(?:title|draft) ?[:：]");
  private static final int FIRST_BYTES = 4_096;

  private ArticleCopies() {}

  public static boolean is(Asset file) {
    if (NEVER_PROSE.matcher(file.path()).find()) {
      return false;
    }
    try (InputStream content = Files.newInputStream(file.source())) {
      return GOES_ON_AFTER_MD.matcher(file.path()).find()
          || FRONT_MATTER.matcher(new String(content.readNBytes(FIRST_BYTES), UTF_8)).lookingAt();
    } catch (IOException reportedWhenPublishing) {
      return false;
    }
  }
}
