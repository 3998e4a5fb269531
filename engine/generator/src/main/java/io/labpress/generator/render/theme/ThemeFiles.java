package io.labpress.generator.render.theme;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.labpress.generator.folder.BlogFolder;
import io.labpress.generator.folder.FileNames;
import io.labpress.generator.problem.Location;
import io.labpress.generator.problem.Problems;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * The built-in theme with a blog's own files laid over it.
 *
 * @param own the blog's files that differ from the built-in ones, by their names in the theme
 */
record ThemeFiles(Map<String, ByteBuffer> own) {
  static final String FOLDER = "templates/";
  static final String ASSETS = "assets/";

  /** A jar cannot be listed cheaply. A test keeps these equal to the folder. */
  static final List<String> BUILT_IN_ASSETS =
      List.of("favicon.svg", "search.js", "site.css", "site.js", "steps.js");

  static final List<String> BUILT_IN_PARTIALS =
      List.of(
          "analytics",
          "badges",
          "card",
          "cards",
          "comments",
          "conditions",
          "footer",
          "grid",
          "head",
          "header",
          "limits",
          "lines",
          "origin",
          "rows",
          "search");

  static ThemeFiles read(BlogFolder folder, Problems problems) {
    Map<String, ByteBuffer> own = new TreeMap<>();
    if (!Files.isDirectory(folder.templates())) {
      return new ThemeFiles(own);
    }
    try (Stream<Path> paths = Files.walk(folder.templates(), FileVisitOption.FOLLOW_LINKS)) {
      Path blog = folder.root().toRealPath();
      for (Path path : (Iterable<Path>) paths::iterator) {
        String name = FileNames.relative(folder.templates(), path);
        if (!Files.exists(path) || name.matches("(.*/)?[.#].*|.*(~|\\.bak|\\.orig|\\.swp)")) {
          continue;
        }
        if (!path.toRealPath().startsWith(blog)) {
          problems.error(
              Location.wholeFile(FOLDER + name),
              "This is a link to something outside the blog. Copy that into the blog instead.");
          break;
        }
        if (Files.isRegularFile(path)) {
          own.put(name, ByteBuffer.wrap(Files.readAllBytes(path)));
        }
      }
    } catch (IOException | UncheckedIOException e) {
      problems.error(Location.wholeFile(FOLDER), "This folder cannot be read: " + e);
    }
    own.entrySet()
        .removeIf(
            file ->
                builtIn(file.getKey()).map(ByteBuffer::wrap).equals(Optional.of(file.getValue())));
    return new ThemeFiles(own);
  }

  static Optional<byte[]> builtIn(String name) {
    if (!name.matches("([\\w-]+/)?[\\w-]+\\.\\w+")) {
      return Optional.empty();
    }
    try (InputStream in = ThemeFiles.class.getResourceAsStream("/io/labpress/theme/" + name)) {
      return in == null ? Optional.empty() : Optional.of(in.readAllBytes());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  Set<String> changed() {
    return own.keySet();
  }

  Optional<byte[]> bytes(String name) {
    return own.containsKey(name) ? Optional.of(own.get(name).array()) : builtIn(name);
  }

  /** Without a byte-order mark, and with line feeds as line ends. */
  Optional<String> text(String name) {
    return bytes(name).map(ThemeFiles::decode);
  }

  static String decode(byte[] bytes) {
    return new String(bytes, UTF_8).replaceFirst("^\uFEFF", "").replace("\r\n", "\n");
  }

  Set<String> assets() {
    Set<String> names = new TreeSet<>();
    BUILT_IN_ASSETS.forEach(name -> names.add(ASSETS + name));
    own.keySet().stream().filter(name -> name.startsWith(ASSETS)).forEach(names::add);
    return names;
  }

  /** What a partial may be called. */
  List<String> templateNames() {
    List<String> names = new ArrayList<>(List.of("layout"));
    BUILT_IN_PARTIALS.forEach(name -> names.add("partials/" + name));
    for (String file : own.keySet()) {
      if (file.endsWith(Template.EXTENSION)) {
        names.add(file.substring(0, file.length() - Template.EXTENSION.length()));
      }
    }
    return names;
  }
}
