package io.labpress.generator.render;

import io.labpress.generator.read.content.Blog;
import io.labpress.generator.read.image.PictureSize;
import io.labpress.generator.render.reference.Pictures;
import io.labpress.generator.render.reference.ResolvedArticle;
import io.labpress.generator.render.theme.Theme;
import io.labpress.generator.shared.cache.Checksums;
import java.util.List;

/**
 * Stands for all that a list shows, and all that an article's page shows besides its own body and
 * runs. While it stays the same, a build leaves those pages as they are. So whatever a {@code Card}
 * or a {@code Frame} takes from elsewhere than settings and front matter belongs in here.
 */
final class SiteStamp {
  private SiteStamp() {}

  static long of(Blog blog, List<ResolvedArticle> articles, Theme theme, PublishedRuns runs) {
    long stamp = Checksums.of(blog.frontDigest() + " " + theme.digest());
    for (ResolvedArticle entry : articles) {
      stamp =
          Checksums.of(
              stamp + entry.address(),
              entry.title().html(),
              entry.summary().html(),
              entry.verified() + " " + entry.animated(),
              entry.cover().map(SiteStamp::describe).orElse(""));
    }
    var rest = new StringBuilder().append(stamp);
    // A number on a card links to its run, and a static file may be the site's icon.
    runs.all().forEach(run -> rest.append('\0').append(run.name()).append(run.run().id()));
    blog.staticFiles().forEach(file -> rest.append('\0').append(file.path()));
    return Checksums.of(rest.toString());
  }

  private static String describe(Pictures.Cover cover) {
    return cover.place() + cover.inBody() + cover.size().map(PictureSize::attributes).orElse("");
  }
}
