package io.labpress.generator.content;

import java.util.List;
import java.util.Map;

/**
 * All that the author wrote, apart from experiments and templates.
 *
 * @param articles in every language, oldest first
 * @param withheld the files of drafts that were left out, and of articles that could not be read
 * @param assets the other files under {@code articles/}
 * @param labels by language, then by key
 */
public record Blog(
    Settings settings,
    List<Article> articles,
    Map<String, Withheld> withheld,
    List<Asset> assets,
    List<Asset> staticFiles,
    Map<String, Map<String, Label>> labels) {

  /** Why a Markdown file has no page. */
  public enum Withheld {
    DRAFT,
    UNREADABLE
  }
}
