package io.labpress.generator.command;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VariantOriginTest {
  private static final Pattern ORIGIN = Pattern.compile("<p class=\"origin\">.*");
  private static final Pattern CSV = Pattern.compile("results/[^\"]+/sizes\\.csv");

  @Test
  void aVariantsBlockLeadsToThatVariantsRunAndDownloads(@TempDir Path root) throws Exception {
    var blog = new WholeBlog(root);
    blog.write("blog.yaml", "title: T\nlanguages: [en]\nvariants: {Heap: {more: -Dn=333}}\n");
    blog.write("labels/en.yaml", "size: Size\n");
    blog.write(
        "experiments/src/main/java/blog/Heap.java",
        """
        package blog;
        import io.labpress.lab.*;
        import java.nio.file.*;
        public class Heap implements Experiment {
          public void run(Lab lab) throws Exception {
            lab.table("sizes", "size").row("1", Integer.getInteger("n", 222));
            lab.output("line", "printed");
            lab.file("dump", Files.writeString(Path.of("a.txt"), "text"));
          }
        }
        """);
    List<String> blocks = List.of("", ".sizes", ".line", ".dump");
    blog.article(
        "en", String.join("\n\n", blocks.stream().map("{{Heap@more%s}}"::formatted).toList()));

    assertThat(blog.build()).contains("Published");

    String page = blog.read("site/en/a.html");
    assertThat(ORIGIN.matcher(page).results().map(found -> found.group()))
        .hasSameSizeAs(blocks)
        .allMatch(links -> links.contains("Heap@more") && !links.contains("blog.Heap."));
    assertThat(blog.read("site/" + CSV.matcher(page).results().findAny().orElseThrow().group()))
        .contains("333");
  }
}
