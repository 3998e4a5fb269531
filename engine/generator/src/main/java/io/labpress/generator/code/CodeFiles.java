package io.labpress.generator.code;

import io.labpress.generator.folder.BlogFolder;
import io.labpress.generator.folder.Litter;
import io.labpress.generator.problem.Location;
import io.labpress.generator.problem.Problems;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads a blog's Java sources and resources, in an order that is the same on every machine. */
final class CodeFiles {
  private static final long MAX_RESOURCE_BYTES = 256L << 20;

  // Leaves out what editors and file managers put beside a source: ".#A.java", "A copy.java".
  private static final Pattern SOURCE_NAME =
      Pattern.compile("(package-info|\\p{javaJavaIdentifierPart}+)\\.java");

  private final BlogFolder folder;
  private final Problems problems;

  CodeFiles(BlogFolder folder, Problems problems) {
    this.folder = folder;
    this.problems = problems;
  }

  /** A file whose text is that of its known namesake is not parsed again. */
  List<SourceFile> sources(Map<String, SourceFile> known) {
    var sources = new ArrayList<SourceFile>();
    for (Path file : filesUnder(folder.sources())) {
      if (!SOURCE_NAME.matcher(file.getFileName().toString()).matches()) {
        continue;
      }
      String name = folder.nameOf(file);
      try {
        String saved = Files.readString(insideBlog(file));
        String text = Lexer.withUnixLineEnds(saved.substring(saved.startsWith("\uFEFF") ? 1 : 0));
        SourceFile before = known.get(name);
        sources.add(
            before != null && before.text().equals(text) ? before : new SourceFile(name, text));
      } catch (CharacterCodingException e) {
        problems.error(Location.wholeFile(name), "This file is not UTF-8. Save it as UTF-8.");
        sources.add(new SourceFile(name, ""));
      } catch (IOException e) {
        unreadable(file, e);
      }
    }
    return sources;
  }

  List<Resource> resources() {
    var resources = new ArrayList<Resource>();
    int prefix = folder.nameOf(folder.resources()).length() + 1;
    long total = 0;
    for (Path file : filesUnder(folder.resources())) {
      if (Litter.is(file.getFileName().toString())) {
        continue;
      }
      try {
        total += Files.size(file);
        if (total > MAX_RESOURCE_BYTES) {
          problems.error(
              Location.wholeFile(folder.nameOf(file)),
              "Resources are limited to %d MiB in all. Move large files to %s."
                  .formatted(MAX_RESOURCE_BYTES >> 20, folder.nameOf(folder.data())));
          break;
        }
        String name = folder.nameOf(file).substring(prefix);
        resources.add(new Resource(name, Files.readAllBytes(insideBlog(file))));
      } catch (IOException e) {
        unreadable(file, e);
      }
    }
    return resources;
  }

  private List<Path> filesUnder(Path root) {
    if (!Files.isDirectory(root)) {
      return List.of();
    }
    try (Stream<Path> files = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
      return files
          .filter(Files::isRegularFile)
          .sorted(Comparator.comparing(Path::toString))
          .toList();
    } catch (UncheckedIOException e) {
      // An editor's temporary file can vanish in mid-walk.
      if (e.getCause() instanceof NoSuchFileException) {
        return filesUnder(root);
      }
      unreadable(root, e);
    } catch (IOException e) {
      unreadable(root, e);
    }
    return List.of();
  }

  private Path insideBlog(Path file) throws IOException {
    Path real = file.toRealPath();
    if (!real.startsWith(folder.root().toRealPath())) {
      throw new IOException("it is a link that leads out of the blog; copy the file in instead");
    }
    return real;
  }

  private void unreadable(Path file, Exception cause) {
    problems.error(
        Location.wholeFile(folder.nameOf(file)), "This cannot be read: " + cause.getMessage());
  }
}
