package io.labpress.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.labpress.lab.record.Input;
import io.labpress.lab.record.RunRecord;
import io.labpress.lab.record.Value;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DataFileTest {
  private static final String SHA256_OF_A =
      "ca978112ca1bbdcafac231b39a23dc4da786eff8147c4e72b9807785afee48bb";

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

    assertThat(record.recordings().get("keys")).isEqualTo(new Value.Text("a"));
    assertThat(record.inputs()).containsExactly(new Input.DataFile("keys.txt", SHA256_OF_A));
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

  @Test
  void anEditDuringTheRunChangesNeitherWhatItReadsNorItsDigest() throws Exception {
    Experiment experiment =
        lab -> {
          Path early = lab.data("keys.txt");
          Files.writeString(data.resolve("keys.txt"), "edited");
          lab.value("keys", Files.readString(early) + Files.readString(lab.data("keys.txt")));
        };
    RunRecord record = Runs.record(blog, 1, experiment);

    assertThat(record.recordings().get("keys")).isEqualTo(new Value.Text("aa"));
    assertThat(record.inputs()).containsExactly(new Input.DataFile("keys.txt", SHA256_OF_A));
  }

  @Test
  void aFileOrProgramThatWasMissingIsTrackedAndStaysMissing() throws Exception {
    List<String> absent = List.of("labpress-absent", "--version");
    Experiment experiment =
        lab -> {
          assertThatThrownBy(() -> lab.data("optional.txt")).hasMessageContaining("no data file");
          Files.writeString(data.resolve("optional.txt"), "late");
          assertThatThrownBy(() -> lab.data("optional.txt")).hasMessageContaining("no data file");
          assertThatThrownBy(() -> lab.bench().versionOf(absent))
              .hasMessageContaining("Cannot run");
        };

    assertThat(Runs.record(blog, 1, experiment).inputs())
        .containsExactly(
            new Input.DataFile("optional.txt", Input.ABSENT),
            new Input.Program(absent, Input.ABSENT));
  }
}
