package io.labpress.acceptance.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Search in a blog of 1,000 articles in two languages. */
class LargeSearchTest extends InBrowser {
  private static final int ARTICLES = 1_000;
  private static final int SOUGHT = 123;

  @Test
  void aFirstQueryFindsItsArticleAndDownloadsLittle(@TempDir Path blog) throws IOException {
    var prose = new Prose();
    Map<String, String> sought = write(blog, prose);
    try (var large = new Host(FixtureBlog.build(blog), "/")) {
      for (String language : List.of("zh", "en")) {
        String common =
            prose.word(language, 0) + (language.equals("zh") ? "" : " ") + prose.word(language, 1);
        for (String query : List.of(common, prose.word(language, 60), prose.word(language, 900))) {
          assertThat(firstQuery(large, language, query)).as(query).isNotEmpty();
        }
        String body = sought.get(language);
        String sentence = body.substring(0, body.indexOf(language.equals("zh") ? '。' : '.'));
        for (String query : List.of('"' + sentence + '"', body.split("`", 3)[1])) {
          assertThat(firstQuery(large, language, query))
              .as(query)
              .anyMatch(title -> title.endsWith(" " + SOUGHT));
        }
      }
      // The oldest articles say it most often, and all the others inside a longer word.
      assertThat(firstQuery(large, "en", "zlock"))
          .extracting(title -> title.replaceFirst(".* ", ""))
          .containsExactly("0", "1", "2", "3", "4", "5", "6", "7");
      List<String> first = firstQuery(large, "zh", prose.word("zh", 60));
      browser.find(".search-more").click();
      assertThat(browser.searchResults())
          .hasSizeGreaterThan(first.size())
          .containsAll(first)
          .doesNotHaveDuplicates();
    }
  }

  private List<String> firstQuery(Host large, String language, String query) {
    browser.open(large.url() + language + "/index.html");
    large.takeWeight("js");
    List<String> titles = browser.search(query);
    long weight = large.takeWeight("js");
    assertThat(weight).as(query).isBetween(1L, 500_000L);
    return titles;
  }

  /** Gives the sought article's body in each language. */
  private static Map<String, String> write(Path blog, Prose prose) throws IOException {
    Files.writeString(blog.resolve("blog.yaml"), "title: Large\nlanguages: [zh, en]\n");
    Path articles = Files.createDirectories(blog.resolve("articles"));
    Map<String, String> sought = new HashMap<>();
    for (int i = 0; i < ARTICLES; i++) {
      for (String language : List.of("zh", "en")) {
        String body = prose.body(language);
        String mentions = i < 30 ? " zlock".repeat(31 - i) : " unzlock";
        String head =
            "---\ntitle: %s %d\ndate: %s\n---\n"
                .formatted(prose.words(language, 6), i, LocalDate.of(2020, 1, 1).plusDays(i));
        Files.writeString(
            articles.resolve("a" + i + "." + language + ".md"), head + body + mentions);
        if (i == SOUGHT) {
          sought.put(language, body);
        }
      }
    }
    return sought;
  }
}
