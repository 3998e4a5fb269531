package io.labpress.generator.shared.site;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.function.Supplier;

/** One file of the site. The publisher makes those that changed; the preview, those asked for. */
public sealed interface SiteFile {
  /** Where it goes: relative to the site's root, with forward slashes, not percent-encoded. */
  String address();

  InputStream open() throws IOException;

  /**
   * Made on demand, from any thread. The same inputs give the same bytes.
   *
   * @param stamp cheap to make, and different whenever the content at this address is; a file
   *     without one is made by every build
   */
  record Rendered(String address, Supplier<byte[]> content, Optional<LongSupplier> stamp)
      implements SiteFile {
    public Rendered(String address, Supplier<byte[]> content) {
      this(address, content, Optional.empty());
    }

    public Rendered(String address, Supplier<byte[]> content, LongSupplier stamp) {
      this(address, content, Optional.of(stamp));
    }

    @Override
    public InputStream open() {
      return new ByteArrayInputStream(content.get());
    }
  }

  /** An author's file, published as it is. */
  record Copied(String address, Path source) implements SiteFile {
    @Override
    public InputStream open() throws IOException {
      return Files.newInputStream(source);
    }
  }
}
