package io.labpress.generator.render;

import io.labpress.generator.content.Article;
import io.labpress.generator.link.Addresses;
import io.labpress.generator.reference.ResolvedArticle;
import io.labpress.generator.render.theme.Words;
import io.labpress.generator.render.view.Card;
import io.labpress.generator.render.view.Link;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Describes articles for lists. */
final class Cards {
  private Cards() {}

  static Card of(Sheet sheet, ResolvedArticle entry) {
    Article article = entry.article();
    String language = article.id().language();
    Edition home = sheet.site().edition(language);
    List<Link> tags = new ArrayList<>();
    for (String tag : article.tags()) {
      tags.add(new Link(tag, home.tag(tag).map(known -> sheet.root() + known.href()).orElse("")));
    }
    Words words = sheet.words();
    String written = sheet.site().theme().words(language).get("language");
    OptionalInt number = article.number();
    return new Card(
        entry.title(),
        entry.summary(),
        sheet.href(entry.address()),
        language,
        sheet.edition().owns(entry) ? "" : words.with("untranslated", "language", written),
        article.date().map(words::day),
        article.id().series().flatMap(folder -> seriesLink(sheet, folder)),
        number.isEmpty() ? "" : words.with("number", "number", Integer.toString(number.getAsInt())),
        tags,
        entry.verified(),
        entry.animated(),
        article.draft(),
        article.params());
  }

  static List<Card> of(Sheet sheet, List<ResolvedArticle> entries) {
    return entries.stream().map(entry -> of(sheet, entry)).toList();
  }

  /** A folder of undated pages alone has no series page. */
  static Optional<Link> seriesLink(Sheet sheet, String folder) {
    String language = sheet.edition().language();
    if (!sheet.edition().series().containsKey(folder)) {
      return Optional.empty();
    }
    String title = sheet.site().settings().seriesTitle(folder, language);
    return Optional.of(new Link(title, sheet.href(Addresses.series(language, folder))));
  }
}
