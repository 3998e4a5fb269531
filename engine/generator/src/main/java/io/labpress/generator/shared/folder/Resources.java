package io.labpress.generator.shared.folder;

import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;

/** Files packed into the generator, under {@code io/labpress}. */
public final class Resources {
  private Resources() {}

  public static byte[] bytes(String name) throws IOException {
    try (InputStream content = Resources.class.getResourceAsStream("/io/labpress/" + name)) {
      return Objects.requireNonNull(content, name).readAllBytes();
    }
  }
}
