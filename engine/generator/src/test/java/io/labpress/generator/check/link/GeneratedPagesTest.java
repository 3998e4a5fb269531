package io.labpress.generator.check.link;

import static org.assertj.core.api.Assertions.assertThat;

import io.labpress.generator.read.code.CodeIndex;
import io.labpress.generator.read.content.Blog;
import io.labpress.generator.read.content.TestBlog;
import io.labpress.generator.render.SiteRenderer;
import io.labpress.generator.shared.problem.Problems;
import io.labpress.generator.shared.site.SiteFile;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GeneratedPagesTest {
  @TempDir Path root;

  @Test
  void theThemeWritesEveryPageThatALinkMayLeadTo() {
    String post = "---\ntitle: T\ndate: 2027-01-04\ntags: [%s]\n---\n";
    TestBlog blog =
        new TestBlog(root)
            .with("blog.yaml", "title: N\nlanguages: [zh, en]\npageSize: 1\n")
            .with("articles/s/a.zh.md", post.formatted("Java, java, 锁"))
            .with("articles/s/b.zh.md", post.formatted("Java"))
            .with("articles/t/c.en.md", post.formatted("C#"))
            .with("articles/u/about.en.md", "---\ntitle: A\npage: true\ntags: [x]\n---\n");
    var built = blog.build();
    Blog read = built.blog().orElseThrow();

    var problems = new Problems();
    CodeIndex code = CodeIndex.read(blog.folder(), problems);
    List<SiteFile> site =
        new SiteRenderer(blog.folder()).render(read, built.articles(), code, problems);

    assertThat(site.stream().map(SiteFile::address))
        .containsAll(GeneratedPages.of(read).keySet())
        .contains("zh/tags/java/page/2.html", "en/page/3.html");
  }
}
