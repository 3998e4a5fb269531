package io.labpress.lab.internal.host;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds paths under some of this machine's folders in text. */
final class LocalPaths {
  private static final String REST_OF_PATH = "(?![\\w-])[^\\s:;,\"'()\\[\\]<>，。、；：（）]*";

  private final List<String> roots;
  private @Nullable Pattern pattern;

  private LocalPaths(List<Path> known, int leastDepth) {
    roots = new ArrayList<>();
    for (Path path : known) {
      if (path.isAbsolute() && path.getNameCount() >= leastDepth) {
        roots.add(path.toString());
      }
    }
  }

  /** What the lab hands out. None is as short as /root, which may as well be a key or a znode. */
  static LocalPaths handedOut(RunSettings settings) {
    return new LocalPaths(ofRun(settings), 2);
  }

  /** Also all that a server may find in its environment and write to its log. */
  static LocalPaths all(RunSettings settings) {
    List<Path> known = ofRun(settings);
    for (String property : List.of("user.dir", "java.library.path")) {
      known.addAll(Platform.splitPaths(System.getProperty(property, "")));
    }
    known.addAll(Platform.splitPaths(System.getenv().getOrDefault("PATH", "")));
    return new LocalPaths(known, 1);
  }

  String scrub(String text) {
    return isIn(text) ? pattern().matcher(text).replaceAll("<path>") : text;
  }

  boolean isIn(String text) {
    return text.contains(File.separator) && roots.stream().anyMatch(text::contains);
  }

  private static List<Path> ofRun(RunSettings settings) {
    List<Path> known = new ArrayList<>(settings.serverClassPath());
    known.addAll(Platform.classPath());
    known.addAll(List.of(settings.scratch().build(), settings.logFolder(), settings.dataFolder()));
    known.add(Path.of(System.getProperty("user.home")));
    known.add(Path.of(System.getProperty("java.home")));
    known.addAll(Platform.splitPaths(System.getenv().getOrDefault("HOME", "")));
    return known;
  }

  private synchronized Pattern pattern() {
    if (pattern == null) {
      String anyOf =
          roots.stream()
              .distinct()
              .sorted(Comparator.comparingInt(String::length).reversed())
              .map(Pattern::quote)
              .collect(Collectors.joining("|"));
      pattern = Pattern.compile("(?=[/A-Z])(?<!\\w)(?:" + anyOf + ")" + REST_OF_PATH);
    }
    return pattern;
  }
}
