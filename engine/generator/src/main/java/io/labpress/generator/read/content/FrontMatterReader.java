package io.labpress.generator.read.content;

import io.labpress.generator.read.markdown.Phrase;
import io.labpress.generator.read.yaml.KnownKeys;
import io.labpress.generator.read.yaml.Yaml;
import io.labpress.generator.shared.problem.Problems;
import io.labpress.generator.shared.text.Percent;
import java.text.Normalizer;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.ScalarNode;

/** Checks an article's front matter, key by key. */
final class FrontMatterReader {
  private static final List<String> KEYS =
      List.of(
          "title",
          "date",
          "updated",
          "number",
          "draft",
          "pinned",
          "page",
          "tags",
          "summary",
          "figures",
          "labels",
          "unverified",
          "aliases",
          "params");

  private static final String BY_FILE_NAME =
      "The file's name decides the address. To keep an old address working, list it under aliases.";

  private static final Map<String, String> ADVICE =
      Map.of(
          "description", "Write summary instead.",
          "lastmod", "Write updated instead.",
          "publishdate", "Write date instead.",
          "weight", "Write number instead.",
          "categories", "List them under tags, or move the key under params.",
          "author", "Move it under params, where your templates can read it.",
          "series", "The folder decides the series, and blog.yaml gives it a title.",
          "slug", BY_FILE_NAME,
          "url", BY_FILE_NAME);

  private final Yaml yaml;
  private final Phrases phrases;
  private final KnownKeys fields;

  private FrontMatterReader(Yaml yaml, Problems problems) {
    this.yaml = yaml;
    this.phrases = new Phrases(yaml, problems);
    this.fields = new KnownKeys(yaml, yaml.root(), KEYS, ADVICE);
  }

  static FrontMatter read(Yaml yaml, Problems problems) {
    return new FrontMatterReader(yaml, problems).read();
  }

  private FrontMatter read() {
    Optional<Boolean> page = fields.get("page").flatMap(yaml::truth);
    if (page.orElse(false)) {
      fields
          .get("date")
          .ifPresent(
              date ->
                  yaml.error(
                      date, "A page has no date. Write updated instead, or remove page: true."));
    }
    return new FrontMatter(
        title(),
        date("date"),
        date("updated"),
        fields.get("number").flatMap(node -> yaml.wholeNumber(node, 0)),
        fields.get("draft").flatMap(yaml::truth),
        fields.get("pinned").flatMap(yaml::truth),
        page,
        fields.get("tags").map(yaml::names).orElse(List.of()).stream()
            .map(ScalarNode::getValue)
            .distinct()
            .toList(),
        fields.get("summary").map(phrases::of).orElse(Phrase.EMPTY),
        items("figures").map(this::figure).toList(),
        items("unverified").map(phrases::of).toList(),
        fields.get("labels").map(phrases::labels).orElse(Map.of()),
        items("aliases").flatMap(node -> alias(node).stream()).toList(),
        fields.get("params").map(yaml::free).orElse(Map.of()),
        phrases.quoted(),
        fields.lacks("date") ? Optional.of(yaml.at(yaml.root())) : Optional.empty());
  }

  private Phrase title() {
    Optional<Node> node = fields.get("title");
    boolean empty =
        node.orElse(null) instanceof ScalarNode scalar
            && !scalar.isPlain()
            && scalar.getValue().isBlank();
    if (fields.lacks("title") || empty) {
      yaml.error(
          node.orElse(yaml.root()),
          "The article has no title. Add one, as in title: Sequential nodes");
    }
    return node.map(phrases::of).orElse(Phrase.EMPTY);
  }

  private Optional<LocalDate> date(String key) {
    return fields.get(key).flatMap(node -> Dates.read(yaml, node));
  }

  private Stream<Node> items(String key) {
    return fields.get(key).stream().flatMap(node -> yaml.items(node).stream());
  }

  private Article.Figure figure(Node node) {
    var figure = new KnownKeys(yaml, node, List.of("value", "caption"), Map.of());
    if (figure.lacks("value") || figure.lacks("caption")) {
      yaml.error(node, "A figure needs both a value and a caption.");
    }
    return new Article.Figure(
        figure.get("value").map(phrases::of).orElse(Phrase.EMPTY),
        figure.get("caption").map(phrases::of).orElse(Phrase.EMPTY));
  }

  private Optional<Article.Alias> alias(Node node) {
    return yaml.converted(
        node,
        "an old address from the site's root, such as /posts/hello/",
        typed -> {
          String path = Normalizer.normalize(Percent.decode(typed), Normalizer.Form.NFC);
          boolean valid =
              path.startsWith("/")
                  && !path.matches("(?s).*(?://|/\\.\\.?(?:/|$)|[\\\\?#\\p{Cntrl}]).*");
          return valid
              ? Optional.of(new Article.Alias(path.substring(1), yaml.at(node)))
              : Optional.empty();
        });
  }
}
