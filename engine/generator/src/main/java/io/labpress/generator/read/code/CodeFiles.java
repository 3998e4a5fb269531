package io.labpress.generator.read.code;

import io.labpress.generator.shared.folder.BlogFolder;
import io.labpress.generator.shared.folder.JunkFiles;
import io.labpress.generator.shared.problem.Location;
import io.labpress.generator.shared.problem.Problems;
import io.labpress.lab.internal.host.Folders;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** Reads a blog's Java sources and resources, in an order that is the same on every machine. */
final class CodeFiles {
  private static final long MAX_RESOURCE_BYTES = 256L << 20;

  // Leaves out the copies that file managers make, such as "A copy.java".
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
      String name = folder.nameOf(file);
      if (!SOURCE_NAME.matcher(name.substring(name.lastIndexOf('/') + 1)).matches()) {
        continue;
      }
      try {
        String saved = Files.readString(file);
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
        resources.add(new Resource(name, Files.readAllBytes(file)));
      } catch (IOException e) {
        unreadable(file, e);
      }
    }
    return resources;
  }

  private Collection<Path> filesUnder(Path root) {
    var files = new TreeMap<String, Path>();
    for (Path above = root.getParent();
        above != null && !above.equals(folder.root());
        above = above.getParent()) {
      if (refused(above)) {
        return List.of();
      }
    }
    visit(root, files);
    return files.values();
  }

  private void visit(Path path, Map<String, Path> files) {
    if (refused(path)) {
      return;
    }
    try {
      if (Files.isDirectory(path)) {
        for (Path child : Folders.list(path)) {
          if (!JunkFiles.is(child.getFileName().toString())) {
            visit(child, files);
          }
        }
      } else if (Files.isRegularFile(path)) {
        files.put(folder.nameOf(path), path);
      }
    } catch (IOException e) {
      unreadable(path, e);
    }
  }

  /** Reports a symbolic link that must not be followed. */
  private boolean refused(Path path) {
    try {
      if (!Files.isSymbolicLink(path) || mayFollow(path)) {
        return false;
      }
      problems.error(
          Location.wholeFile(folder.nameOf(path)),
          "This symbolic link leads out of the blog or in a circle. Copy its target in instead.");
    } catch (IOException e) {
      unreadable(path, e);
    }
    return true;
  }

  private boolean mayFollow(Path link) throws IOException {
    Path target = link.toRealPath();
    for (Path above = link.getParent(); above != null; above = above.getParent()) {
      if (above.toRealPath().equals(target)) {
        return false;
      }
    }
    return target.startsWith(folder.root().toRealPath());
  }

  private void unreadable(Path file, Exception cause) {
    problems.error(
        Location.wholeFile(folder.nameOf(file)),
        "This cannot be read (%s).".formatted(cause.getClass().getSimpleName()));
  }
}
