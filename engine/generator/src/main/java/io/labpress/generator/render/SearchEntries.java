package io.labpress.generator.render;

import io.labpress.generator.content.Article;
import io.labpress.generator.link.Addresses;
import io.labpress.generator.reference.ResolvedArticle;
import io.labpress.generator.render.search.SearchIndex;
import io.labpress.generator.render.search.Searchable;
import io.labpress.generator.text.Percent;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** Gives search all that a reader sees of each article. */
final class SearchEntries {
  private SearchEntries() {}

  static SearchIndex indexOf(Publication site, Edition edition) {
    List<Supplier<Searchable>> articles = new ArrayList<>();
    for (List<ResolvedArticle> entries : List.of(edition.undated(), edition.dated())) {
      entries.forEach(entry -> articles.add(() -> searchable(site, edition.language(), entry)));
    }
    return new SearchIndex(Addresses.search(edition.language()), articles);
  }

  private static Searchable searchable(Publication site, String language, ResolvedArticle entry) {
    Article article = entry.article();
    List<String> about = new ArrayList<>();
    article
        .id()
        .series()
        .ifPresent(folder -> about.add(site.settings().seriesTitle(folder, language)));
    article.date().ifPresent(date -> about.add(site.theme().words(language).day(date).text()));

    List<String> headings = new ArrayList<>(article.tags());
    entry.headings().forEach(heading -> headings.add(heading.text().text()));

    List<String> body = new ArrayList<>(List.of(entry.body().plainText()));
    for (ResolvedArticle.Figure figure : entry.figures()) {
      body.addAll(List.of(figure.value().text(), figure.caption().text()));
    }
    entry
        .experiments()
        .forEach(cited -> cited.claims().forEach(claim -> body.add(claim.words().text())));
    entry.unverified().forEach(item -> body.add(item.text()));
    body.addAll(article.tags());

    return new Searchable(
        Percent.encode(entry.address()),
        entry.title().text(),
        String.join(" · ", about),
        entry.summary().text(),
        String.join(" ", headings),
        String.join(" ", body));
  }
}
