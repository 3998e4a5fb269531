package io.labpress.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.labpress.lab.record.Input;
import io.labpress.lab.record.RunRecord;
import io.labpress.lab.record.Value;
import io.labpress.lab.run.Inputs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DataFileTest {
  @TempDir Path blog;
  private Path data;

  @BeforeEach
  void writeFiles() throws IOException {
    data = Files.createDirectory(blog.resolve("data"));
    Files.writeString(data.resolve("keys.txt"), "a");
    Files.writeString(blog.resolve("outside.txt"), "b");
  }

  @Test
  void aFileThatWasReadIsTracked() throws Exception {
    RunRecord record =
        Runs.record(blog, 1, lab -> lab.value("keys", Files.readString(lab.data("keys.txt"))));
    Input input = record.inputs().get(0);

    assertThat(record.recordings().get("keys")).isEqualTo(new Value.Text("a"));
    assertThat(Inputs.isCurrent(input, data)).isTrue();
    Files.writeString(data.resolve("keys.txt"), "changed");
    assertThat(Inputs.isCurrent(input, data)).isFalse();
    Files.delete(data.resolve("keys.txt"));
    assertThat(Inputs.isCurrent(input, data)).isFalse();
  }

  @Test
  void noNameAndNoLinkLeadsOutside() throws Exception {
    Path outside = blog.resolve("outside.txt");
    Files.createSymbolicLink(data.resolve("link.txt"), outside);
    Files.createSymbolicLink(data.resolve("up"), blog);

    for (String name :
        List.of("../outside.txt", outside.toString(), "link.txt", "up/outside.txt")) {
      assertThatThrownBy(() -> Runs.record(blog, 1, lab -> lab.data(name)))
          .hasMessageContaining(name)
          .hasMessageContaining("the data folder");
    }
  }
}
