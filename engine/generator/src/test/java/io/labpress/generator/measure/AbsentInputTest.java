package io.labpress.generator.measure;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AbsentInputTest {
  @Test
  void aRunIsReusedUntilTheDataFileThatItMissedAppears(@TempDir Path temp) throws Exception {
    TestBlog blog = new TestBlog(temp);
    blog.experiment(
        "Reader",
        """
        String text = "none";
        try {
          lab.bench().versionOf(java.util.List.of("labpress-absent", "--version"));
        } catch (RuntimeException notInstalled) {}
        try {
          text = Files.readString(lab.data("optional.txt"));
        } catch (RuntimeException missing) {}
        lab.value("n", text);
        """);
    assertThat(blog.build("Reader").value("Reader", "n")).isEqualTo("none");
    assertThat(blog.build("Reader").console()).doesNotContain("Running Reader");

    blog.write("experiments/data/optional.txt", "some");

    assertThat(blog.build("Reader").value("Reader", "n")).isEqualTo("some");
  }
}
