package io.labpress.generator.render.block;

import io.labpress.generator.read.code.BlogClass;
import io.labpress.generator.read.content.Article;
import io.labpress.generator.read.content.Blog;
import io.labpress.generator.read.content.Label;
import io.labpress.generator.read.markdown.Phrase;
import io.labpress.generator.shared.problem.Location;
import io.labpress.generator.shared.problem.Nearest;
import io.labpress.generator.shared.text.Inline;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;

/** One article's words for the keys that one experiment recorded. */
public final class Labels {
  private final Map<String, Label> own;
  private final Map<String, Label> shared;
  private final String language;
  private final BlogClass type;
  private final Function<Phrase, Inline> fill;
  private final Consumer<String> missing;

  /**
   * Looks in the article first, then in the blog's labels.
   *
   * @param fill resolves the references in a label
   * @param missing takes the message for a key that has no label
   */
  public Labels(
      Blog blog,
      Article article,
      BlogClass type,
      Function<Phrase, Inline> fill,
      Consumer<String> missing) {
    this.language = article.id().language();
    this.own = article.labels();
    this.shared = blog.labels().getOrDefault(language, Map.of());
    this.type = type;
    this.fill = fill;
    this.missing = missing;
  }

  /** The words of a claim, or the caption of a table, chart or demo. */
  public Inline of(String recording) {
    return fill.apply(required(List.of(recording), recording).words());
  }

  /** The words for a key inside a recording, such as a column. */
  Inline of(String recording, String key) {
    return fill.apply(label(recording, key).words());
  }

  Label label(String recording, String key) {
    return required(List.of(recording + "." + key, key), key);
  }

  Inline fill(Phrase words) {
    return fill.apply(words);
  }

  /** Words that may be left out. A bare key does not count, or it could turn up by accident. */
  public Inline optional(String name) {
    List<String> keys = qualified(List.of(name));
    return first(own, keys)
        .or(() -> first(shared, keys))
        .map(label -> fill.apply(label.words()))
        .orElse(Inline.EMPTY);
  }

  private Label required(List<String> names, String bare) {
    List<String> keys = new ArrayList<>(qualified(names));
    keys.add(bare);
    return first(own, keys).or(() -> first(shared, keys)).orElseGet(() -> report(bare));
  }

  private Label report(String bare) {
    String key = type.simpleName() + "." + bare;
    String near =
        Nearest.path(key, own.keySet())
            .filter(
                other ->
                    Nearest.to(bare, List.of(other.substring(other.lastIndexOf('.') + 1)))
                        .isPresent())
            .map(other -> " Is " + other + " a misspelling of it?")
            .orElse("");
    missing.accept(
        "The label %s is missing in %s. Add it under labels in the front matter, or to labels/%2$s.yaml.%s"
            .formatted(key, language, near));
    return new Label(
        new Phrase(List.of(new Phrase.Words(bare))),
        Location.wholeFile("labels/" + language + ".yaml"));
  }

  private List<String> qualified(List<String> names) {
    List<String> keys = new ArrayList<>();
    for (String name : names) {
      keys.add(type.qualifiedName() + "." + name);
      keys.add(type.simpleName() + "." + name);
    }
    return keys;
  }

  private static Optional<Label> first(Map<String, Label> labels, List<String> keys) {
    for (String key : keys) {
      Label label = labels.get(key);
      if (label != null) {
        return Optional.of(label);
      }
    }
    return Optional.empty();
  }
}
