package io.labpress.generator.render;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.labpress.generator.content.Settings;
import io.labpress.generator.link.Addresses;
import io.labpress.generator.reference.ResolvedArticle;
import io.labpress.generator.render.theme.Template;
import io.labpress.generator.render.view.Documents;
import io.labpress.generator.site.SiteFile;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/** One language's Atom feed. Its times come from the articles, never from the clock. */
final class Feeds {
  private static final int NEWEST = 30;

  private Feeds() {}

  static SiteFile of(Publication site, Edition edition) {
    String address = Addresses.feed(edition.language());
    return new SiteFile.Rendered(address, () -> bytes(new Sheet(site, edition, address), address));
  }

  private static byte[] bytes(Sheet sheet, String address) {
    Edition edition = sheet.edition();
    List<ResolvedArticle> own = edition.dated().stream().filter(edition::owns).toList();
    List<Documents.Entry> entries = new ArrayList<>();
    for (int i = own.size() - 1; i >= 0 && entries.size() < NEWEST; i--) {
      ResolvedArticle entry = own.get(i);
      LocalDate date = entry.article().date().orElseThrow();
      entries.add(
          new Documents.Entry(
              idOf(sheet, entry.address()),
              sheet.url(entry.address()),
              entry.title(),
              entry.summary(),
              timeOf(date),
              timeOf(entry.article().updated().orElse(date)),
              entry.article().tags()));
    }
    String updated =
        entries.stream()
            .map(Documents.Entry::updated)
            .max(String::compareTo)
            .orElse(timeOf(LocalDate.EPOCH));
    String home = sheet.url(Addresses.index(edition.language(), 1));
    var feed = new Documents.Feed(idOf(sheet, address), sheet.url(address), home, updated, entries);
    return sheet.bytes(Template.FEED, sheet.frame(""), feed);
  }

  /** An id must be absolute, so a blog without a URL makes one from its title. */
  private static String idOf(Sheet sheet, String address) {
    Settings settings = sheet.site().settings();
    if (settings.url().isPresent()) {
      return sheet.url(address);
    }
    String name = settings.title().in(settings.defaultLanguage()) + "/" + address;
    return "urn:uuid:" + UUID.nameUUIDFromBytes(name.getBytes(UTF_8));
  }

  /** Noon in UTC is the same day nearly everywhere. */
  private static String timeOf(LocalDate date) {
    return date + "T12:00:00Z";
  }
}
