package io.labpress.generator.render;

import io.labpress.generator.link.Addresses;
import io.labpress.generator.reference.ResolvedArticle;
import io.labpress.generator.render.theme.Template;
import io.labpress.generator.render.view.Frame;
import io.labpress.generator.render.view.Link;
import io.labpress.generator.render.view.Listing;
import io.labpress.generator.site.SiteFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;

/** One language's index, series and tag pages. */
final class ListPages {
  private final Publication site;
  private final Edition edition;
  private final String language;
  private final int pageSize;

  ListPages(Publication site, Edition edition) {
    this.site = site;
    this.edition = edition;
    this.language = edition.language();
    this.pageSize = site.settings().pageSize();
  }

  List<SiteFile> files() {
    List<SiteFile> files = new ArrayList<>();
    for (int i = 1; i <= pagesFor(edition.dated()); i++) {
      int page = i;
      files.add(file(Addresses.index(language, page), sheet -> index(sheet, page)));
    }
    edition
        .series()
        .forEach(
            (folder, members) ->
                files.add(
                    file(
                        Addresses.series(language, folder),
                        sheet -> series(sheet, folder, members))));
    files.add(file(Addresses.tags(language), this::tags));
    for (Edition.Tagged tag : edition.tags()) {
      for (int i = 1; i <= pagesFor(tag.articles()); i++) {
        int page = i;
        files.add(file(Addresses.tag(language, tag.name(), page), sheet -> tag(sheet, tag, page)));
      }
    }
    return files;
  }

  private SiteFile file(String address, Function<Sheet, byte[]> content) {
    return new SiteFile.Rendered(address, () -> content.apply(new Sheet(site, edition, address)));
  }

  private int pagesFor(List<ResolvedArticle> articles) {
    return Math.max(1, (articles.size() + pageSize - 1) / pageSize);
  }

  private byte[] index(Sheet sheet, int page) {
    List<Listing.Topic> series = new ArrayList<>();
    if (page == 1) {
      edition
          .series()
          .forEach(
              (folder, members) -> {
                Link link = Cards.seriesLink(sheet, folder).orElseThrow();
                series.add(new Listing.Topic(link.text(), link.href(), members.size()));
              });
    }
    String heading = sheet.words().get("articles");
    Listing listing =
        pageOf(sheet, heading, edition.dated(), page, series, at -> Addresses.index(language, at));
    Frame frame =
        sheet.frame(
            page == 1 ? "" : titleOf(listing),
            site.settings().motto().in(language),
            other -> {
              int nearest = Math.min(page, pagesFor(other.dated()));
              return new Sheet.Twin(Addresses.index(other.language(), nearest), nearest == page);
            });
    return sheet.bytes(Template.INDEX, frame, listing);
  }

  private byte[] series(Sheet sheet, String folder, List<ResolvedArticle> members) {
    String title = site.settings().seriesTitle(folder, language);
    String count = sheet.words().count("articleCount", members.size());
    Frame frame =
        sheet.frame(
            title,
            "",
            other ->
                other.series().containsKey(folder)
                    ? new Sheet.Twin(Addresses.series(other.language(), folder), true)
                    : new Sheet.Twin(Addresses.index(other.language(), 1), false));
    var listing =
        new Listing(title, count, true, Cards.of(sheet, members), List.of(), Optional.empty());
    return sheet.bytes(Template.SERIES, frame, listing);
  }

  private byte[] tags(Sheet sheet) {
    List<Listing.Topic> tags =
        edition.tags().stream()
            .map(
                tag ->
                    new Listing.Topic(tag.name(), sheet.root() + tag.href(), tag.articles().size()))
            .toList();
    Frame frame =
        sheet.frame(
            sheet.words().get("tags"),
            "",
            other -> new Sheet.Twin(Addresses.tags(other.language()), true));
    return sheet.bytes(Template.TAGS, frame, new Listing.Tags(tags));
  }

  private byte[] tag(Sheet sheet, Edition.Tagged tag, int page) {
    String name = tag.name();
    Listing listing =
        pageOf(
            sheet, name, tag.articles(), page, List.of(), at -> Addresses.tag(language, name, at));
    Frame frame =
        sheet.frame(
            titleOf(listing),
            "",
            other ->
                other.tag(name).filter(twin -> page <= pagesFor(twin.articles())).isPresent()
                    ? new Sheet.Twin(Addresses.tag(other.language(), name, page), true)
                    : new Sheet.Twin(Addresses.tags(other.language()), false));
    return sheet.bytes(Template.TAG, frame, listing);
  }

  private Listing pageOf(
      Sheet sheet,
      String heading,
      List<ResolvedArticle> oldestFirst,
      int page,
      List<Listing.Topic> series,
      IntFunction<String> addressOf) {
    int end = oldestFirst.size() - (page - 1) * pageSize;
    List<ResolvedArticle> shown =
        new ArrayList<>(oldestFirst.subList(Math.max(0, end - pageSize), end));
    Collections.reverse(shown);
    int pages = pagesFor(oldestFirst);
    var pager =
        new Listing.Pager(
            sheet
                .words()
                .with("pageOf", "page", Integer.toString(page), "count", Integer.toString(pages)),
            page > 1 ? sheet.href(addressOf.apply(page - 1)) : "",
            page < pages ? sheet.href(addressOf.apply(page + 1)) : "");
    return new Listing(
        heading,
        sheet.words().count("articleCount", oldestFirst.size()),
        page == 1,
        Cards.of(sheet, shown),
        series,
        pages > 1 ? Optional.of(pager) : Optional.empty());
  }

  private static String titleOf(Listing listing) {
    return listing
        .pager()
        .filter(pager -> !listing.first())
        .map(pager -> listing.heading() + " · " + pager.position())
        .orElse(listing.heading());
  }
}
