package io.labpress.generator.render;

import io.labpress.generator.check.link.Addresses;
import io.labpress.generator.read.content.Article;
import io.labpress.generator.render.reference.ResolvedArticle;
import io.labpress.generator.render.theme.Words;
import io.labpress.generator.render.view.Card;
import io.labpress.generator.render.view.LinkView;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Describes articles for lists. */
final class Cards {
  private Cards() {}

  static Card of(PageContext context, ResolvedArticle entry) {
    Article article = entry.article();
    String language = article.id().language();
    LanguageEdition home = context.site().edition(language);
    List<LinkView> tags = new ArrayList<>();
    for (String tag : article.tags()) {
      tags.add(
          new LinkView(tag, home.tag(tag).map(known -> context.root() + known.href()).orElse("")));
    }
    Words words = context.words();
    String written = context.site().theme().words(language).get("language");
    OptionalInt number = article.number();
    return new Card(
        entry.title(),
        entry.summary(),
        context.href(entry.address()),
        language,
        context.edition().owns(entry) ? "" : words.with("untranslated", "language", written),
        article.date().map(words::day),
        article.id().series().flatMap(folder -> seriesLink(context, folder)),
        number.isEmpty() ? "" : words.with("number", "number", Integer.toString(number.getAsInt())),
        tags,
        entry.verified(),
        entry.animated(),
        article.draft(),
        article.params());
  }

  static List<Card> of(PageContext context, List<ResolvedArticle> entries) {
    return entries.stream().map(entry -> of(context, entry)).toList();
  }

  /** A folder of undated pages alone has no series page. */
  static Optional<LinkView> seriesLink(PageContext context, String folder) {
    String language = context.edition().language();
    if (!context.edition().series().containsKey(folder)) {
      return Optional.empty();
    }
    String title = context.site().settings().seriesTitle(folder, language);
    return Optional.of(new LinkView(title, context.href(Addresses.series(language, folder))));
  }
}
