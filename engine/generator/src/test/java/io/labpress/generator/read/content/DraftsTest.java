package io.labpress.generator.read.content;

import static org.assertj.core.api.Assertions.assertThat;

import io.labpress.generator.check.link.CopiedFiles;
import io.labpress.generator.shared.site.SiteFile;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DraftsTest {
  private static final String DRAFT = "---\ntitle: D\ndate: 2027-01-04\ndraft: true\n";

  @TempDir Path root;

  private static List<String> published(TestBlog blog, String... files) {
    Stream.of(files).forEach(file -> blog.with(file, ""));
    return CopiedFiles.of(blog.build().blog().orElseThrow()).stream()
        .map(SiteFile::address)
        .toList();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a.en.md.save",
        "a.en.md.save.1",
        "a.en.md.old",
        "a.md copy",
        "a.MD_1",
        "a.txt",
        "notes",
        "a.mdx"
      })
  void noCopyOfAnArticlesSourceIsPublished(String name) {
    TestBlog blog = new TestBlog(root).with("articles/" + name, DRAFT + "---\nsecret");
    assertThat(
            published(blog.with("articles/pod.yaml", "---\ntitle: x\n"), "articles/readme.md.png"))
        .containsExactly("files/pod.yaml", "files/readme.md.png");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "image: x.png",
        "params: {cover: x.png}",
        "params: {a: [{b: /files/s/x.png}]}",
        "params: {a: files/s/x.png}",
        "params: {a: s/x.png}",
        "params: {a: 'https://example.org/files/s/x.png'}"
      })
  void aFileThatOnlyADraftsFrontMatterNamesStaysBack(String line) {
    TestBlog blog = new TestBlog(root).with("articles/s/d.md", DRAFT + line + "\n---\n");
    assertThat(published(blog, "articles/s/x.png")).isEmpty();

    blog.with("articles/s/a.md", "---\ntitle: A\npage: true\n" + line + "\n---\n");
    assertThat(published(blog)).containsExactly("files/s/x.png");
  }

  @Test
  void whatIsNamedAfterADraftStaysBack() {
    TestBlog blog = new TestBlog(root).with("articles/plan.en.md", DRAFT + "---\n");
    assertThat(
            published(
                blog,
                "articles/plan.en.pdf",
                "articles/plan.assets/1.png",
                "articles/plan/2.png",
                "articles/planet.png"))
        .containsExactly("files/planet.png");
  }

  @Test
  void renamingADraftDoesNotPublishItsTranslation() {
    TestBlog blog =
        new TestBlog(root)
            .bilingual()
            .with("articles/renamed.zh.md", DRAFT + "---\n")
            .with("articles/plan.en.md", TestBlog.FRONT);
    assertThat(blog.messages())
        .contains(
            "\narticles/plan.en.md: This has no twin in the default language, and may be the translation of the draft articles/renamed.zh.md. If it is, name it renamed.en.md. If not, add draft: false.");

    blog.with("articles/plan.en.md", DRAFT.replace("true", "false") + "---\n");
    assertThat(blog.messages()).doesNotContain("no twin");
  }

  @ParameterizedTest
  @ValueSource(strings = {"zh, en, ja", "en, zh, ja", "ja, en, zh"})
  void aDraftHoldsBackItsSilentTranslationsInAnyOrderOfTheLanguages(String languages) {
    TestBlog blog =
        new TestBlog(root)
            .with("blog.yaml", "title: Notes\nlanguages: [" + languages + "]\n")
            .with("articles/plan.zh.md", DRAFT + "---\n")
            .with("articles/plan.en.md", TestBlog.FRONT)
            .with("articles/plan.ja.md", DRAFT.replace("true", "false") + "---\n");
    assertThat(blog.build().blog().orElseThrow().articles())
        .extracting(Article::file)
        .containsExactly("articles/plan.ja.md");
  }

  @Test
  void anOriginalThatItsTranslationHoldsBackIsNamed() {
    TestBlog blog =
        new TestBlog(root)
            .bilingual()
            .with("articles/a.zh.md", TestBlog.FRONT)
            .with("articles/a.en.md", DRAFT + "---\n");
    assertThat(blog.messages())
        .isEqualTo(
            "warning: articles/a.zh.md: This counts as a draft because its translation articles/a.en.md is one. Add draft: false to publish it, or draft: true.\n");
  }

  @Test
  void ofHiddenStaticFilesOnlyThoseForTheHostArePublished() {
    assertThat(
            published(
                new TestBlog(root),
                "static/.env",
                "static/a/.env.local",
                "static/.ssh/id",
                "static/.well-known/.env",
                "static/.well-known/security.txt",
                "static/.nojekyll",
                "static/a/.htaccess"))
        .containsExactly(".nojekyll", ".well-known/security.txt", "a/.htaccess");
  }
}
