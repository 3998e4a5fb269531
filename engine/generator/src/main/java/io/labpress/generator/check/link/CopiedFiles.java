package io.labpress.generator.check.link;

import io.labpress.generator.read.content.Article;
import io.labpress.generator.read.content.Blog;
import io.labpress.generator.shared.folder.Asset;
import io.labpress.generator.shared.site.SiteFile;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The author's files that are published as they are. */
public final class CopiedFiles {
  private CopiedFiles() {}

  /** What belongs to a draft stays back with it, unless a published page links to it too. */
  public static List<SiteFile> of(Blog blog) {
    Set<String> heldBack = ofDrafts(blog);
    if (!heldBack.isEmpty()) {
      heldBack.removeAll(linkedTo(blog));
    }
    List<SiteFile> files = new ArrayList<>();
    for (Asset asset : blog.assets()) {
      String address = Addresses.asset(asset.path());
      if (!heldBack.contains(address)) {
        files.add(new SiteFile.Copied(address, asset.source()));
      }
    }
    blog.staticFiles().forEach(file -> files.add(new SiteFile.Copied(file.path(), file.source())));
    return files;
  }

  /** The addresses of what drafts link to, and of all in a folder that is a draft's own. */
  private static Set<String> ofDrafts(Blog blog) {
    Set<String> addresses = new HashSet<>();
    Set<String> ownFolders = new HashSet<>();
    for (Blog.Draft draft : blog.drafts()) {
      draft.links().forEach(link -> Targets.asAsset(draft.file(), link).ifPresent(addresses::add));
      draft.id().ownFolder().ifPresent(ownFolders::add);
    }
    blog.articles().forEach(article -> ownFolders.removeIf(article.id().path()::startsWith));
    for (Asset asset : blog.assets()) {
      if (ownFolders.stream().anyMatch(asset.path()::startsWith)) {
        addresses.add(Addresses.asset(asset.path()));
      }
    }
    return addresses;
  }

  private static Set<String> linkedTo(Blog blog) {
    var targets = new Targets(blog, List.of());
    List<Target> linked = new ArrayList<>();
    for (Article article : blog.articles()) {
      article.body().links().forEach(link -> linked.add(targets.find(article, link.target())));
    }
    blog.settings().footer().forEach(line -> linked.addAll(targets.of(line)));
    Set<String> addresses = new HashSet<>();
    for (Target target : linked) {
      if (target instanceof Target.Found found) {
        addresses.add(found.address());
      }
    }
    return addresses;
  }
}
