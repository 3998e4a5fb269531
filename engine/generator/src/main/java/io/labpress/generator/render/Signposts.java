package io.labpress.generator.render;

import io.labpress.generator.content.Article;
import io.labpress.generator.content.Settings;
import io.labpress.generator.link.Addresses;
import io.labpress.generator.reference.ResolvedArticle;
import io.labpress.generator.render.theme.Template;
import io.labpress.generator.render.theme.Words;
import io.labpress.generator.render.view.Documents;
import io.labpress.generator.render.view.Link;
import io.labpress.generator.site.SiteFile;
import java.util.ArrayList;
import java.util.List;

/** The pages that send a reader elsewhere: the root, old addresses and missing ones. */
final class Signposts {
  private Signposts() {}

  static SiteFile root(Publication site) {
    String language = site.settings().defaultLanguage();
    String title = site.settings().title().in(language);
    return redirect(site, language, Addresses.ROOT, Addresses.index(language, 1), title);
  }

  static List<SiteFile> aliases(Publication site, List<ResolvedArticle> articles) {
    List<SiteFile> files = new ArrayList<>();
    for (ResolvedArticle entry : articles) {
      String language = entry.article().id().language();
      for (Article.Alias alias : entry.article().aliases()) {
        files.add(
            redirect(
                site, language, Addresses.alias(alias), entry.address(), entry.title().text()));
      }
    }
    return files;
  }

  private static SiteFile redirect(
      Publication site, String language, String from, String to, String title) {
    return new SiteFile.Rendered(
        from,
        () -> {
          var sheet = new Sheet(site, site.edition(language), from);
          var redirect = new Documents.Redirect(sheet.href(to), sheet.url(to));
          return sheet.bytes(Template.REDIRECT, sheet.frame(title), redirect);
        });
  }

  static SiteFile notFound(Publication site) {
    return new SiteFile.Rendered(Addresses.NOT_FOUND, () -> notFoundPage(site));
  }

  private static byte[] notFoundPage(Publication site) {
    Settings settings = site.settings();
    String base = settings.url().map(url -> url.replaceFirst("^[^/]*//[^/]*", "")).orElse("/");
    var sheet =
        new Sheet(site, site.edition(settings.defaultLanguage()), Addresses.NOT_FOUND, base);
    List<Documents.Apology> apologies = new ArrayList<>();
    for (String language : settings.languages()) {
      Words words = site.theme().words(language);
      var home =
          new Link(
              words.with("backTo", "title", settings.title().in(language)),
              Addresses.index(language, 1));
      apologies.add(
          new Documents.Apology(language, words.get("notFound"), words.get("notFoundText"), home));
    }
    var view = new Documents.NotFound(site.theme().assetText("site.css"), apologies);
    return sheet.bytes(Template.NOT_FOUND, sheet.frame(sheet.words().get("notFound")), view);
  }
}
