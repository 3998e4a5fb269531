package io.labpress.generator.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ThemeTest {
  private static final String COMMENTS = "templates/partials/comments.mustache";

  @TempDir Path folder;
  private TestBlog blog;

  @BeforeEach
  void start() {
    blog =
        new TestBlog(folder.resolve("blog"))
            .article("a.en", "params: {thread: '<7>', see: [x, y]}", "")
            .article("a.zh", "", "");
  }

  private List<String> mistakesIn(String file, String text) {
    blog.write(file, text).render();
    return blog.messages().stream().map(message -> message.replace(file, "")).toList();
  }

  /** One changed file has the whole theme checked, so this also checks the built-in templates. */
  @Test
  void aBlogsFileReplacesTheBuiltInOneAndSeesParams() {
    blog.write(
        COMMENTS,
        "\uFEFF<p>{{article.params.thread}} {{#article.params.see}}{{.}};{{/article.params.see}} {{words.mine}} {{article.date}} {{article.params.see}}</p>\r\n");
    blog.write("templates/words/en.yaml", "mine: My word\ncopy: Take\n")
        .write("templates/assets/extra/a.css", "p {}");
    Map<String, String> site = blog.site();
    assertThat(blog.messages())
        .singleElement()
        .asString()
        .startsWith("templates/words/en.yaml:1:1: Add mine to templates/words/zh.yaml too");
    assertThat(site.get("en/a.html"))
        .contains(
            "\n<p>&lt;7&gt; x;y; My word 4 January 2027 x, y</p>\n",
            "data-copy=\"Take\" data-copied=\"Copied\"");
    assertThat(site).containsEntry("assets/extra/a.css", "p {}");
  }

  @Test
  void everyMistakeHasItsPlaceAndTheNearestName() {
    assertThat(
            mistakesIn(
                COMMENTS,
                """
                <p>{{article.titel}} {{words.serch}}</p>
                {{#runs}}{{#claims}}{{helt}}{{/claims}}{{/runs}}
                  {{> partials/foter}} {{> card.mustache.bak}}
                {{{article.title}}} {{#previous}}x{{/previus}}
                {{site.title} {{#pending}}
                """))
        .satisfiesExactly(
            message ->
                assertThat(message)
                    .startsWith(":1:4: There is no variable {{article.titel}}")
                    .endsWith("Did you mean article.title?"),
            message ->
                assertThat(message).startsWith(":1:22:").endsWith("Did you mean words.search?"),
            message -> assertThat(message).startsWith(":2:21:").endsWith("Did you mean held?"),
            message ->
                assertThat(message)
                    .isEqualTo(
                        ":3:3: There is no partial partials/foter. Did you mean partials/footer?"),
            message ->
                assertThat(message).startsWith(":3:24: There is no partial card.mustache.bak."),
            message ->
                assertThat(message)
                    .isEqualTo(
                        ":4:1: article.title is text, and must be escaped. Write {{{article.title.html}}}."),
            message ->
                assertThat(message).isEqualTo(":4:35: This closes previus. Did you mean previous?"),
            message ->
                assertThat(message).isEqualTo(":5:1: This tag is never closed. End it with }}."),
            message ->
                assertThat(message)
                    .isEqualTo(":5:15: This section is never closed. End it with {{/pending}}."));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{{> ../../secret}}",
        "{{> ../secret.mustache}}",
        "{{> /io/labpress/theme/tag}}",
        "{{> partials/comments}}",
        "{{>*site.title}}",
        "{{site.class}}",
        "{{site.title.toUpperCase}}",
        "{{}}",
        "{{site.assets}}",
        "{{%pragma}}"
      })
  void aTemplateReachesNothingButTheThemeAndItsVariables(String tag) throws IOException {
    Files.writeString(folder.resolve("secret.mustache"), "secret");
    blog.write("secret.mustache", "secret");
    assertThat(mistakesIn(COMMENTS, tag)).singleElement().asString().startsWith(":1:1: ");
    assertThat(blog.render()).isEmpty();
  }

  @Test
  void aLinkOutOfTheBlogIsRefusedAndNotRead() throws IOException {
    Path link = folder.resolve("blog").resolve(COMMENTS);
    Files.createDirectories(link.getParent());
    Files.createSymbolicLink(link, Files.writeString(folder.resolve("outside"), "secret"));
    assertThat(blog.render().values()).noneMatch(text -> text.contains("secret"));
    assertThat(blog.messages())
        .singleElement()
        .asString()
        .startsWith(COMMENTS)
        .contains("out of the blog");
  }

  @Test
  void otherDelimitersLeaveBracesToAScript() {
    blog.write(COMMENTS, "{{=<% %>=}}<p>{{ vue }} <%site.title%></p>");
    assertThat(blog.site().get("en/a.html")).contains("<p>{{ vue }} Notes</p>");
  }

  @Test
  void aMisnamedFileIsPointedOut() {
    assertThat(mistakesIn("templates/partials/coments.mustache", "x"))
        .containsExactly(": No page uses this template. Did you mean partials/comments.mustache?");
  }

  @Test
  void mistakesInWordsHaveTheirPlace() {
    assertThat(mistakesIn("templates/words/zh.yaml", "serch: 找\nmonths: 一, 二\nnumber: 第 {n} 篇\n"))
        .containsExactly(
            ":1:1: Nothing uses the word serch. Did you mean search?",
            ":2:1: Give the twelve months' names, with commas between them.",
            ":3:1: number has no placeholder {n}. It has {number}.");
  }

  @Test
  void aThirdLanguageNeedsOnlyAFile() {
    blog.write("blog.yaml", "title: Notes\nlanguages: [en, zh, de]\n").article("a.de", "", "");
    blog.write(
        "templates/words/de.yaml",
        "language: Deutsch\ndate: '{day}.{month}.{year}'\nmonths: 1,2,3,4,5,6,7,8,9,10,11,12\n");
    Map<String, String> site = blog.site();
    assertThat(site.get("de/a.html"))
        .contains("<html lang=\"de\"", ">4.1.2027<", ">中文<", ">English<");
    assertThat(site.get("zh/a.html")).contains(">Deutsch<");
    assertThat(blog.messages())
        .singleElement()
        .asString()
        .contains("shown in English until then: direction, comma,");
  }
}
