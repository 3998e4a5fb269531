package io.labpress.generator.check.link;

import static org.assertj.core.api.Assertions.assertThat;

import io.labpress.generator.read.content.Blog;
import io.labpress.generator.read.content.TestBlog;
import io.labpress.generator.shared.problem.Problem;
import io.labpress.generator.shared.problem.Problems;
import io.labpress.generator.shared.site.SiteFile;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LinkCheckTest {
  @TempDir Path root;

  private TestBlog blog() {
    return new TestBlog(root)
        .with(
            "articles/s/会话.en.md",
            "---\ntitle: B\ndate: 2027-01-05\ntags: [C++]\naliases: [/old/b/]\n---\n## 过期\n<a id=raw></a>")
        .with("articles/s/a b.png", "png")
        .with("static/cv.pdf", "pdf");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          s/会话.en.md#过期 => s/%E4%BC%9A%E8%AF%9D.html#过期
          ./s/%E4%BC%9A%E8%AF%9D.md#raw => s/%E4%BC%9A%E8%AF%9D.html#raw
          s/会话.html => s/%E4%BC%9A%E8%AF%9D.html
          <s/a b.png> => ../files/s/a%20b.png
          s/a b.png => ../files/s/a%20b.png
          ../static/cv.pdf => ../cv.pdf
          /cv.pdf?a=1&b#page=2 => ../cv.pdf?a=1&amp;b#page=2
          /old/b/ => ../old/b/index.html
          / => ../index.html
          s/ => s/index.html
          /en/feed.xml => feed.xml
          /en/tags/c-plus-plus/ => tags/c-plus-plus/index.html
          a.en.md#top => #top
          """)
  void makesLinksRelativeToThePage(String typed, String href) {
    var built = blog().body("[x](" + typed + ")").build();
    assertThat(built.messages()).isEmpty();
    assertThat(TestBlog.html(built.at("en/a.html")))
        .isEqualTo("<p><a href=\"" + href + "\">x</a></p>");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "en/experiments/blog.A.html",
        "results/blog.A.json",
        "results/blog.A@a_b_1.json",
        "assets/mine.css",
        "assets/site.css",
        "en/page/2.html"
      })
  void aLinkMayLeadToAnyGeneratedFileBeforeAnythingHasRun(String address) {
    TestBlog blog =
        blog()
            .with("blog.yaml", "title: N\nlanguages: en\npageSize: 1\nversions: {A: ['a:b:1']}\n")
            .with("experiments/src/main/java/blog/A.java", "package blog;\nclass A {}\n")
            .with("templates/assets/mine.css", "")
            .body("{{A.x}} [x](/" + address + ")");
    assertThat(blog.messages()).isEmpty();
    assertThat(blog.body("[x](/results/blog.A.json)").messages())
        .contains("The site has nothing at");
  }

  @Test
  void aLinkToARunsDownloadIsCheckedOnceTheRunIsKnown() {
    Blog read = blog().body("[x](/results/blog.A/took.csv)").build().blog().orElseThrow();
    var problems = new Problems();
    LateAddresses late = LinkCheck.check(read, List.of("results/blog.A.json"), problems).late();
    late.check(List.of(new SiteFile.Copied("results/blog.A/took.csv", root)), true, problems);
    assertThat(problems.inReadingOrder()).isEmpty();
    late.check(List.of(new SiteFile.Copied("results/blog.A/tok.csv", root)), true, problems);
    assertThat(problems.inReadingOrder())
        .singleElement()
        .extracting(Problem::message)
        .isEqualTo(
            "The site has nothing at /results/blog.A/took.csv. Did you mean /results/blog.A/tok.csv?");
  }

  @Test
  void rewritesTheAuthorsHtml() {
    var built =
        blog().body("<img src='s/a%20b.png' srcset=\"s/a%20b.png 2x, //x.org/b.png 3x\">").build();
    assertThat(TestBlog.html(built.at("en/a.html")))
        .isEqualTo(
            "<img src=\"../files/s/a%20b.png\" srcset=\"../files/s/a%20b.png 2x, //x.org/b.png 3x\">");
  }

  @Test
  void aLinkToAnArticleInAnotherLanguageAloneSaysSo() {
    TestBlog blog =
        blog()
            .with("blog.yaml", "title: T\nurl: https://example.org/\nlanguages: [en, zh]\n")
            .with("articles/only.zh.md", "---\ntitle: O\ndate: 2027-01-05\n---\n")
            .body("[a](only.md)");
    assertThat(blog.messages()).contains("only.md has no version in en. Did you mean only.zh.md?");
  }

  @Test
  void reportsEveryBrokenLink() {
    TestBlog blog =
        blog()
            .with("articles/d.en.md", "---\ntitle: D\ndraft: true\n---\n")
            .body(
                """
                [a](会话.en.md)
                [b](s/会话.en.md#过斯)
                ![c](/CV.pdf)
                [d](d.en.md)
                <a href="../../secret.txt">e</a>
                ![f](file:///home/me/f.png)
                """);
    assertThat(blog.messages())
        .isEqualTo(
            """
            articles/a.en.md:5:5: There is no file articles/会话.en.md. Did you mean s/会话.en.md?
                [a](会话.en.md)
                    ^
            articles/a.en.md:6:5: articles/s/会话.en.md has no heading or id #过斯. Did you mean #过期?
                [b](s/会话.en.md#过斯)
                    ^
            articles/a.en.md:7:6: The site has nothing at /CV.pdf. Did you mean /cv.pdf?
                ![c](/CV.pdf)
                     ^
            articles/a.en.md:8:5: articles/d.en.md is a draft, so the published site has no such page. Publish it, or remove the link.
                [d](d.en.md)
                    ^
            articles/a.en.md:9:10: This link leads out of the blog. Put the file under articles/ or static/.
                <a href="../../secret.txt">e</a>
                         ^
            articles/a.en.md:10:6: This link leads out of the blog. Put the file under articles/ or static/.
                ![f](file:///home/me/f.png)
                     ^
            """);
  }

  @Test
  void reportsFilesThatWouldShareAnAddress() {
    TestBlog blog =
        blog()
            .with("articles/a.md", TestBlog.FRONT)
            .with("articles/index.en.md", TestBlog.FRONT)
            .with("static/old", "a file")
            .front("title: A\npage: true\naliases: [/old/b, /Old/B, /EN/]\n");
    assertThat(blog.messages())
        .isEqualTo(
            """
            articles/a.en.md:4:27: This would be published at EN/index.html, and a file that Labpress makes at en/index.html, which macOS and Windows take for the same. Rename or remove one of them.
                aliases: [/old/b, /Old/B, /EN/]
                                          ^
            articles/a.md: This would be published at en/a.html, and articles/a.en.md there too. Rename or remove one of them.
            articles/index.en.md: This would be published at en/index.html, and a file that Labpress makes there too. Rename or remove one of them.
            articles/s/会话.en.md:5:11: This would be published at old/b/index.html, and the alias at articles/a.en.md:4:11 there too. Rename or remove one of them.
                aliases: [/old/b/]
                          ^
            static/old: This would be published as the file old, where the site needs a folder. Rename it.
            """);
  }

  @Test
  void checksTheFootersLinks() {
    TestBlog blog =
        blog()
            .with("blog.yaml", "title: N\nlanguages: en\nfooter:\n  - {text: CV, link: /cv.pfd}\n");
    assertThat(blog.messages())
        .startsWith("blog.yaml:4:22: The site has nothing at /cv.pfd. Did you mean /cv.pdf?\n");
  }
}
