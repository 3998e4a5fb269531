package io.labpress.generator.shared.cache;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class FileStampsTest {
  private static final FileStamps ALL_SETTLED = new FileStamps(Instant.MAX);

  @TempDir Path root;

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void anEditShowsThoughItKeepsTheSizeAndSetsTheTimeBack() throws Exception {
    Path file = Files.writeString(root.resolve("a"), "one");
    FileTime time = Files.getLastModifiedTime(file);
    OptionalLong before = ALL_SETTLED.of(file);
    assertThat(ALL_SETTLED.of(file)).isPresent().isEqualTo(before);

    Thread.sleep(50); // Past a tick of the file system's clock, as a settled file is.
    Files.setLastModifiedTime(Files.writeString(file, "two"), time);

    assertThat(ALL_SETTLED.of(file)).isPresent().isNotEqualTo(before);
  }

  @Test
  void aFileThatHasJustChangedOrIsAbsentHasNone() throws Exception {
    FileStamps stamps = FileStamps.now();
    Path file = Files.writeString(root.resolve("a"), "one");
    Files.setLastModifiedTime(file, FileTime.fromMillis(0));

    assertThat(stamps.of(file)).isEmpty();
    assertThat(ALL_SETTLED.of(root.resolve("absent"))).isEmpty();
  }
}
