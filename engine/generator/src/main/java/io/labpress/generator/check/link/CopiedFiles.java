package io.labpress.generator.check.link;

import io.labpress.generator.read.content.Article;
import io.labpress.generator.read.content.ArticleCopies;
import io.labpress.generator.read.content.Blog;
import io.labpress.generator.shared.folder.Asset;
import io.labpress.generator.shared.site.SiteFile;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The author's files that are published as they are. */
public final class CopiedFiles {
  private CopiedFiles() {}

  /** A draft's files and copies of articles stay back, unless something published names them. */
  public static List<SiteFile> of(Blog blog) {
    Set<String> heldBack = ofDrafts(blog);
    blog.assets().stream()
        .filter(ArticleCopies::is)
        .forEach(copy -> heldBack.add(Addresses.asset(copy.path())));
    if (!heldBack.isEmpty()) {
      heldBack.removeAll(inUse(blog));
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

  /**
   * What drafts name, and what is named after one: {@code plan.pdf}, {@code plan.assets/}, {@code
   * plan/}.
   */
  private static Set<String> ofDrafts(Blog blog) {
    Set<String> addresses = new HashSet<>();
    Set<String> prefixes = new HashSet<>();
    for (Blog.Draft draft : blog.drafts()) {
      draft
          .links()
          .forEach(link -> Targets.asAsset(draft.file(), link.target()).ifPresent(addresses::add));
      addNamed(draft.params(), draft.file(), addresses);
      prefixes.add(draft.id().path() + ".");
      prefixes.add(draft.id().ownFolder().orElse(draft.id().path() + "/"));
    }
    blog.articles()
        .forEach(article -> prefixesOf(article.id().path() + ".").forEach(prefixes::remove));
    for (Asset asset : blog.assets()) {
      if (prefixesOf(asset.path()).anyMatch(prefixes::contains)) {
        addresses.add(Addresses.asset(asset.path()));
      }
    }
    return addresses;
  }

  /** The path up to each of its slashes and dots. */
  private static Stream<String> prefixesOf(String path) {
    return IntStream.range(0, path.length())
        .filter(at -> path.charAt(at) == '/' || path.charAt(at) == '.')
        .mapToObj(at -> path.substring(0, at + 1));
  }

  private static Set<String> inUse(Blog blog) {
    var targets = new Targets(blog, List.of());
    Set<String> addresses = new HashSet<>();
    List<Target> linked = new ArrayList<>();
    for (Article article : blog.articles()) {
      article.links().forEach(link -> linked.add(targets.find(article, link.target())));
      addNamed(article.params(), article.file(), addresses);
    }
    blog.settings().footer().forEach(line -> linked.addAll(targets.of(line)));
    addNamed(blog.settings().params(), "blog.yaml", addresses);
    for (Target target : linked) {
      if (target instanceof Target.Found found) {
        addresses.add(found.address());
      }
    }
    return addresses;
  }

  /**
   * A template may read a text of {@code params} from the file's folder, the root or {@code
   * files/}.
   */
  private static void addNamed(Object params, String file, Set<String> addresses) {
    if (params instanceof Map<?, ?> map) {
      addNamed(map.values(), file, addresses);
    } else if (params instanceof Collection<?> items) {
      items.forEach(item -> addNamed(item, file, addresses));
    } else if (params instanceof String text) {
      int published = text.indexOf("/files/");
      Stream.of(text, "/" + text, "/files/" + text, text.substring(Math.max(0, published)))
          .forEach(link -> Targets.asAsset(file, link).ifPresent(addresses::add));
    }
  }
}
