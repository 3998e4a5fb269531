package io.labpress.generator.render;

import io.labpress.generator.check.link.Addresses;
import io.labpress.generator.render.reference.ResolvedArticle;
import io.labpress.generator.render.theme.Template;
import io.labpress.generator.render.view.Frame;
import io.labpress.generator.render.view.LinkView;
import io.labpress.generator.render.view.Listing;
import io.labpress.generator.shared.site.SiteFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;

/** One language's index, series and tag pages. */
final class ListPages {
  private final SiteModel site;
  private final LanguageEdition edition;
  private final String language;
  private final int pageSize;

  ListPages(SiteModel site, LanguageEdition edition) {
    this.site = site;
    this.edition = edition;
    this.language = edition.language();
    this.pageSize = site.settings().pageSize();
  }

  List<SiteFile> files() {
    List<SiteFile> files = new ArrayList<>();
    for (int i = 1; i <= pagesFor(edition.dated()); i++) {
      int page = i;
      files.add(file(Addresses.index(language, page), context -> index(context, page)));
    }
    edition
        .series()
        .forEach(
            (folder, members) ->
                files.add(
                    file(
                        Addresses.series(language, folder),
                        context -> series(context, folder, members))));
    files.add(file(Addresses.tags(language), this::tags));
    for (LanguageEdition.Tagged tag : edition.tags()) {
      for (int i = 1; i <= pagesFor(tag.articles()); i++) {
        int page = i;
        files.add(
            file(Addresses.tag(language, tag.name(), page), context -> tag(context, tag, page)));
      }
    }
    return files;
  }

  private SiteFile file(String address, Function<PageContext, byte[]> content) {
    return new SiteFile.Rendered(
        address, () -> content.apply(new PageContext(site, edition, address)));
  }

  private int pagesFor(List<ResolvedArticle> articles) {
    return Math.max(1, (articles.size() + pageSize - 1) / pageSize);
  }

  private byte[] index(PageContext context, int page) {
    List<Listing.Topic> series = new ArrayList<>();
    if (page == 1) {
      edition
          .series()
          .forEach(
              (folder, members) -> {
                LinkView link = Cards.seriesLink(context, folder).orElseThrow();
                series.add(new Listing.Topic(link.text(), link.href(), members.size()));
              });
    }
    String heading = context.words().get("articles");
    Listing listing =
        pageOf(
            context, heading, edition.dated(), page, series, at -> Addresses.index(language, at));
    Frame frame =
        context.frame(
            page == 1 ? "" : titleOf(listing),
            site.settings().motto().in(language),
            other -> {
              int nearest = Math.min(page, pagesFor(other.dated()));
              return new PageContext.Twin(
                  Addresses.index(other.language(), nearest), nearest == page);
            });
    return context.bytes(Template.INDEX, frame, listing);
  }

  private byte[] series(PageContext context, String folder, List<ResolvedArticle> members) {
    String title = site.settings().seriesTitle(folder, language);
    String count = context.words().count("articleCount", members.size());
    Frame frame =
        context.frame(
            title,
            "",
            other ->
                other.series().containsKey(folder)
                    ? new PageContext.Twin(Addresses.series(other.language(), folder), true)
                    : new PageContext.Twin(Addresses.index(other.language(), 1), false));
    var listing =
        new Listing(title, count, true, Cards.of(context, members), List.of(), Optional.empty());
    return context.bytes(Template.SERIES, frame, listing);
  }

  private byte[] tags(PageContext context) {
    List<Listing.Topic> tags =
        edition.tags().stream()
            .map(
                tag ->
                    new Listing.Topic(
                        tag.name(), context.root() + tag.href(), tag.articles().size()))
            .toList();
    Frame frame =
        context.frame(
            context.words().get("tags"),
            "",
            other -> new PageContext.Twin(Addresses.tags(other.language()), true));
    return context.bytes(Template.TAGS, frame, new Listing.Tags(tags));
  }

  private byte[] tag(PageContext context, LanguageEdition.Tagged tag, int page) {
    String name = tag.name();
    Listing listing =
        pageOf(
            context,
            name,
            tag.articles(),
            page,
            List.of(),
            at -> Addresses.tag(language, name, at));
    Frame frame =
        context.frame(
            titleOf(listing),
            "",
            other ->
                other.tag(name).filter(twin -> page <= pagesFor(twin.articles())).isPresent()
                    ? new PageContext.Twin(Addresses.tag(other.language(), name, page), true)
                    : new PageContext.Twin(Addresses.tags(other.language()), false));
    return context.bytes(Template.TAG, frame, listing);
  }

  private Listing pageOf(
      PageContext context,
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
            context
                .words()
                .with("pageOf", "page", Integer.toString(page), "count", Integer.toString(pages)),
            page > 1 ? context.href(addressOf.apply(page - 1)) : "",
            page < pages ? context.href(addressOf.apply(page + 1)) : "");
    return new Listing(
        heading,
        context.words().count("articleCount", oldestFirst.size()),
        page == 1,
        Cards.of(context, shown),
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
