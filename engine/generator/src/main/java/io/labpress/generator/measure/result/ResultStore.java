package io.labpress.generator.measure.result;

import io.labpress.generator.shared.folder.FileNames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** A folder of results: one file for each experiment and server version. */
public final class ResultStore {
  private record Parsed(int length, long crc, Stored stored) {}

  private final Path folder;
  // The preview plans on every save, and reading a file costs far less than parsing it.
  private final Map<Path, Parsed> parsed = new ConcurrentHashMap<>();

  public ResultStore(Path folder) {
    this.folder = folder;
  }

  /** A name that is valid as a file's on every system, without an extension. */
  public static String nameOf(String experiment, @Nullable String server) {
    return server == null ? experiment : experiment + "@" + server.replaceAll("[^\\w.-]", "_");
  }

  public Path fileOf(String experiment, @Nullable String server) {
    return FileNames.resolve(folder, nameOf(experiment, server) + ".json");
  }

  public Stored read(String experiment, @Nullable String server) {
    Stored stored;
    try {
      stored = parse(fileOf(experiment, server));
    } catch (NoSuchFileException e) {
      return new Stored.Missing();
    } catch (IOException e) {
      return new Stored.Damaged("it cannot be read");
    }
    if (stored instanceof Stored.Found found) {
      Result result = found.result();
      if (!result.experiment().equals(experiment) || !Objects.equals(result.server(), server)) {
        return new Stored.Damaged(
            "it holds the result of " + nameOf(result.experiment(), result.server()));
      }
      if (server == null && !result.record().refutedClaims().isEmpty()) {
        return new Stored.Damaged("it holds a refuted run");
      }
    }
    return stored;
  }

  /** At every moment the file is either the old one or the new one, whole. */
  public void write(Stored.Found stored) throws IOException {
    Path file = fileOf(stored.result().experiment(), stored.result().server());
    // A fixed name, so that the next write takes over what a killed build left.
    Path partial = FileNames.resolve(folder, "." + FileNames.relative(folder, file) + ".part");
    Files.createDirectories(folder);
    Files.deleteIfExists(partial);
    try {
      Files.write(
          partial,
          ResultJson.bytes(stored),
          StandardOpenOption.CREATE_NEW,
          StandardOpenOption.DSYNC);
      Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(partial);
    }
  }

  private Stored parse(Path file) throws IOException {
    byte[] bytes = Files.readAllBytes(file);
    var crc = new CRC32();
    crc.update(bytes);
    Parsed known = parsed.get(file);
    if (known == null || known.length() != bytes.length || known.crc() != crc.getValue()) {
      known = new Parsed(bytes.length, crc.getValue(), ResultJson.parse(bytes));
      parsed.put(file, known);
    }
    return known.stored();
  }
}
