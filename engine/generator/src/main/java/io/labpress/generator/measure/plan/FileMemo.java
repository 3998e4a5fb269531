package io.labpress.generator.measure.plan;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Remembers what was read from large files while their size and time stay the same. It lives no
 * longer than one command, so a new build always reads contents.
 */
public final class FileMemo<T> {
  /** Turns a file into what is worth remembering. */
  public interface Reader<T> {
    T read(Path file) throws IOException;
  }

  private record Seen<T>(long size, FileTime modified, T value) {}

  private final Reader<T> reader;
  private final Map<Path, Seen<T>> seen = new ConcurrentHashMap<>();

  public FileMemo(Reader<T> reader) {
    this.reader = reader;
  }

  T read(Path file) throws IOException {
    BasicFileAttributes now = Files.readAttributes(file, BasicFileAttributes.class);
    Seen<T> last = seen.get(file);
    if (last == null
        || last.size() != now.size()
        || !last.modified().equals(now.lastModifiedTime())) {
      last = new Seen<>(now.size(), now.lastModifiedTime(), reader.read(file));
      seen.put(file, last);
    }
    return last.value();
  }
}
