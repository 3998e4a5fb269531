package io.labpress.generator.render;

import io.labpress.generator.measure.result.ShownRun;
import io.labpress.generator.read.code.CodeIndex;
import io.labpress.generator.read.content.Blog;
import io.labpress.generator.read.image.PictureSize;
import io.labpress.generator.render.reference.CitedResult;
import io.labpress.generator.render.reference.ResolvedArticle;
import io.labpress.generator.render.theme.Theme;
import io.labpress.generator.shared.cache.Checksums;
import java.util.List;

/**
 * Stands for all that pages are made from, but for the articles' bodies. While it stays the same, a
 * build makes only the files that show a changed body. So whatever a page takes from the body of
 * another article belongs in here.
 */
final class SiteStamp {
  private final StringBuilder text = new StringBuilder();

  private SiteStamp() {}

  static long of(
      Blog blog, List<ResolvedArticle> articles, CodeIndex code, Theme theme, PublishedRuns runs) {
    var stamp = new SiteStamp().add(blog.yamlDigest()).add(code.textDigest()).add(theme.digest());
    // One of them may be the site's icon.
    blog.staticFiles().forEach(file -> stamp.add(file.path()));
    articles.forEach(article -> stamp.add(new SiteStamp().addArticle(article).checksum()));
    runs.all().forEach(run -> stamp.add(run.name()).addHistory(run.shown()));
    return stamp.checksum();
  }

  private SiteStamp addArticle(ResolvedArticle article) {
    add(article.address()).add(article.title().html()).add(article.summary().html());
    add(article.pending()).add(article.verified()).add(article.animated());
    article
        .cover()
        .ifPresent(
            cover ->
                add(cover.place())
                    .add(cover.inBody())
                    .add(cover.size().map(PictureSize::attributes)));
    for (CitedResult cited : article.experiments()) {
      add(cited.current());
      cited.versions().forEach(run -> add(run.result().id()));
      cited.figures().forEach(figure -> add(figure.path()));
    }
    return this;
  }

  /** A stored run never changes, so its id stands for all of it. */
  private void addHistory(ShownRun shown) {
    add(shown.result().id());
    shown.history().runs().forEach(run -> add(run.id()).add(String.valueOf(run.failedLaterAt())));
  }

  private SiteStamp add(Object part) {
    text.append(part).append('\0');
    return this;
  }

  private long checksum() {
    return Checksums.of(text.toString());
  }
}
