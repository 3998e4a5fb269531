package io.labpress.generator.shared.cache;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CacheFileTest {
  private static final byte[] CONTENT = "what an earlier build worked out".getBytes(UTF_8);

  private CacheFile file;
  private byte[] whole;

  @BeforeEach
  void write(@TempDir Path folder) throws IOException {
    file = new CacheFile(folder.resolve("cache/0.bin"));
    file.write(ByteBuffer.allocate(100).put(CONTENT));
    whole = Files.readAllBytes(file.path());
  }

  @Test
  void readsBackWhatWasWritten() {
    assertThat(file.read()).contains(ByteBuffer.wrap(CONTENT));
  }

  @Test
  void ignoresDamageAnywhere() throws IOException {
    for (int i = 0; i < whole.length; i++) {
      byte[] flipped = whole.clone();
      flipped[i] ^= 1;
      for (byte[] damaged : List.of(flipped, Arrays.copyOf(whole, i))) {
        Files.write(file.path(), damaged);
        assertThat(file.read()).isEmpty();
      }
    }
  }

  @Test
  void ignoresWhatAnotherBuildWrote() throws IOException {
    ByteBuffer.wrap(whole).putLong(CONTENT.length, Checksums.of(CONTENT) ^ (Checksums.BUILD + 1));
    Files.write(file.path(), whole);
    assertThat(file.read()).isEmpty();
  }
}
