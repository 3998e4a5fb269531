package io.labpress.generator.link;

import io.labpress.generator.content.Blog;
import io.labpress.generator.site.SiteFile;
import java.util.ArrayList;
import java.util.List;

/** The author's files that are published as they are. */
public final class CopiedFiles {
  private CopiedFiles() {}

  public static List<SiteFile> of(Blog blog) {
    List<SiteFile> files = new ArrayList<>();
    blog.assets()
        .forEach(
            asset -> files.add(new SiteFile.Copied(Addresses.asset(asset.path()), asset.source())));
    blog.staticFiles().forEach(file -> files.add(new SiteFile.Copied(file.path(), file.source())));
    return files;
  }
}
