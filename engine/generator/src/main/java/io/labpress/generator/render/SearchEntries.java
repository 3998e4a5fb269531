package io.labpress.generator.render;

import io.labpress.generator.check.link.Addresses;
import io.labpress.generator.read.content.Article;
import io.labpress.generator.render.reference.ResolvedArticle;
import io.labpress.generator.render.search.SearchIndex;
import io.labpress.generator.render.search.Searchable;
import io.labpress.generator.shared.text.Percent;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Gives search all that a reader sees of each article. */
final class SearchEntries {
  private SearchEntries() {}

  static SearchIndex indexOf(SiteModel site, LanguageEdition edition, Path work) {
    String language = edition.language();
    List<SearchIndex.Entry> articles = new ArrayList<>();
    for (List<ResolvedArticle> entries : List.of(edition.undated(), edition.dated())) {
      for (ResolvedArticle entry : entries) {
        articles.add(
            new SearchIndex.Entry(
                () -> searchable(site, language, entry, standInForBody(entry)).toString(),
                () -> searchable(site, language, entry, entry.body().plainText())));
      }
    }
    return new SearchIndex(
        Addresses.search(language), articles, work.resolve("search").resolve(language));
  }

  /** A body's text follows from its file and from what fills the file's gaps. */
  private static String standInForBody(ResolvedArticle entry) {
    return entry.article().digest() + entry.body().plainTextOfFillings().toString();
  }

  private static Searchable searchable(
      SiteModel site, String language, ResolvedArticle entry, String bodyText) {
    Article article = entry.article();
    List<String> about = new ArrayList<>();
    article
        .id()
        .series()
        .ifPresent(folder -> about.add(site.settings().seriesTitle(folder, language)));
    article.date().ifPresent(date -> about.add(site.theme().words(language).day(date).text()));

    List<String> headings = new ArrayList<>(article.tags());
    entry.headings().forEach(heading -> headings.add(heading.text().text()));

    List<String> body = new ArrayList<>(List.of(bodyText));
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
