package io.labpress.generator.measure;

import io.labpress.generator.code.Digest;
import io.labpress.generator.code.Library;
import io.labpress.generator.problem.Refusal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Reads the entries of class paths. */
final class Libraries {
  private final FileMemo<Library> jars = new FileMemo<>(Library::new);

  List<Library> read(List<Dependencies.Entry> entries) {
    return entries.stream().map(entry -> read(entry.path())).toList();
  }

  /** Order counts: of two classes with one name, the first is loaded. */
  static String digestOf(List<Library> libraries) {
    var digest = new Digest();
    libraries.forEach(library -> digest.add(library.digest()));
    return digest.finish();
  }

  private Library read(Path path) {
    try {
      return Files.isRegularFile(path) ? jars.read(path) : new Library(path);
    } catch (IOException e) {
      throw new Refusal(
          "The dependency %s cannot be read (%s). If it is a download, delete it and build again."
              .formatted(path, e.getMessage()));
    }
  }
}
