package io.labpress.generator.check.link;

import io.labpress.generator.read.content.Article;
import io.labpress.generator.read.content.Blog;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** The pages that Labpress makes besides those of articles and experiments. */
final class GeneratedPages {
  private GeneratedPages() {}

  /** What each is, in words for a message, by address. */
  static Map<String, String> of(Blog blog) {
    Map<String, String> pages = new HashMap<>();
    Set<String> series = new HashSet<>();
    Set<String> posts = new HashSet<>();
    Map<Tag, Integer> tagged = new HashMap<>();
    for (Article article : blog.articles()) {
      if (article.date().isPresent()) {
        posts.add(article.id().path());
        article.id().series().ifPresent(series::add);
        article
            .tags()
            .forEach(tag -> tagged.merge(new Tag(article.id().language(), tag), 1, Integer::sum));
      }
    }
    int pageSize = blog.settings().pageSize();
    for (String language : blog.settings().languages()) {
      for (int page = 1; page == 1 || (page - 1) * pageSize < posts.size(); page++) {
        pages.put(Addresses.index(language, page), "the index");
      }
      pages.put(Addresses.feed(language), "the feed");
      series.forEach(
          folder ->
              pages.put(Addresses.series(language, folder), "the page of the series " + folder));

      pages.put(Addresses.tags(language), "the list of tags");
    }
    tagged.forEach(
        (tag, count) -> {
          for (int page = 1; (page - 1) * pageSize < count; page++) {
            pages.put(Addresses.tag(tag.language, tag.name, page), "the page of a tag");
          }
        });
    return pages;
  }

  private record Tag(String language, String name) {}
}
