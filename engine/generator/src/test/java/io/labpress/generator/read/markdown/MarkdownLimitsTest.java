package io.labpress.generator.read.markdown;

import static org.assertj.core.api.Assertions.assertThat;

import io.labpress.generator.read.content.TestBlog;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MarkdownLimitsTest {
  @TempDir Path root;

  private String firstLine(String markdown) {
    return new TestBlog(root).body(markdown).messages().lines().findFirst().orElse("");
  }

  @Test
  void takesWhatIsWithinTheLimits() {
    assertThat(firstLine(">".repeat(100) + " a")).isEmpty();
    assertThat(firstLine("|a|\n|-|\n" + "|1|\n".repeat(5_000))).isEmpty();
    assertThat(firstLine("*a* ".repeat(2_500))).isEmpty();
    assertThat(firstLine("[a](https://x.org \"" + "t".repeat(20_000) + "\")")).isEmpty();
    assertThat(firstLine("![a](data:image/png;base64," + "A".repeat(500_000) + ")")).isEmpty();
  }

  @Test
  void refusesDeepNesting() {
    String refusal = "Quotes, lists and emphasis are nested more than 100 deep. Flatten them.";
    assertThat(firstLine(">".repeat(5_000) + " a")).isEqualTo("articles/a.en.md:5:1: " + refusal);
    assertThat(firstLine("1. ".repeat(5_000) + "a")).isEqualTo("articles/a.en.md:5:1: " + refusal);
    assertThat(firstLine("*a ".repeat(200) + "b* ".repeat(200))).endsWith(refusal);
  }

  @Test
  void refusesALargeTable() {
    assertThat(firstLine("|a|\n|-|\n" + "|1|\n".repeat(50_000)))
        .isEqualTo(
            "articles/a.en.md:5:1: A table may have 5,000 rows and 200 columns. Split this one, or link to it as a file.");
  }

  @Test
  void refusesWhatWouldTakeQuadraticTime() {
    assertThat(firstLine("[a](".repeat(50_000))).contains("A paragraph may hold 5,000 marks");
    assertThat(firstLine("a" + " ".repeat(50_000) + "b \nc")).contains("1,000 spaces in a row");
  }

  @Test
  void refusesWhatWouldOverflowTheStack() {
    assertThat(firstLine("-".repeat(1_000_000))).contains("thousands of characters long");
  }

  @Test
  void refusesALargeFile() {
    assertThat(firstLine("a".repeat(8 << 20)))
        .isEqualTo(
            "articles/a.en.md: This file is larger than 8 MiB. Split it, or move its data to files that it links to.");
  }
}
