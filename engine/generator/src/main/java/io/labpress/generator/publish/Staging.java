package io.labpress.generator.publish;

import io.labpress.generator.shared.site.SiteFile;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;

/** New files, written whole beside the site before any of them is renamed into it. */
final class Staging implements Closeable {
  private final Path folder;
  private final AtomicInteger count = new AtomicInteger();

  Staging(Path work, Path site) throws IOException {
    Files.createDirectories(work);
    // A rename cannot cross file systems, and a site may be a mount or a link to a web root.
    boolean sameStore = Files.getFileStore(work).equals(Files.getFileStore(site));
    folder = sameStore ? work.resolve("staging") : site.resolve(".labpress-staging");
    close();
    Files.createDirectory(folder);
  }

  /** Stages the file unless {@code published} already has its bytes. */
  Optional<Path> ifChanged(SiteFile file, Path published) throws IOException {
    if (!Files.isRegularFile(published, LinkOption.NOFOLLOW_LINKS)) {
      return Optional.of(write(file));
    }
    if (file instanceof SiteFile.Rendered rendered) {
      byte[] bytes = rendered.content().get();
      return Arrays.equals(bytes, Files.readAllBytes(published))
          ? Optional.empty()
          : Optional.of(write(bytes));
    }
    return Files.mismatch(((SiteFile.Copied) file).source(), published) < 0
        ? Optional.empty()
        : Optional.of(write(file));
  }

  /**
   * Writes a stream, not a copy: a private source file's permissions would lock a web server out.
   */
  Path write(SiteFile file) throws IOException {
    Path staged = next();
    try (InputStream content = file.open()) {
      Files.copy(content, staged);
    }
    return staged;
  }

  Path write(byte[] bytes) throws IOException {
    return Files.write(next(), bytes);
  }

  private Path next() {
    return folder.resolve(Integer.toString(count.incrementAndGet()));
  }

  @Override
  public void close() throws IOException {
    if (Files.isDirectory(folder)) {
      try (Stream<Path> left = Files.list(folder)) {
        for (Path file : left.toList()) {
          Files.delete(file);
        }
      }
      Files.delete(folder);
    }
  }
}
