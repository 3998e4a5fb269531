package io.labpress.lab.internal.host;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Takes what identifies this machine out of text that may be published. */
public final class Scrubber {
  private static final String REST_OF_PATH = "(?![\\w-])[^\\s:;,\"'()\\[\\]<>]*";

  private final RunSettings settings;
  private @Nullable Pattern paths;
  private @Nullable HostName host;

  /** Looks nothing up until it is first used. */
  public Scrubber(RunSettings settings) {
    this.settings = settings;
  }

  /** The text without local paths, the host's name and the user's name. */
  public String scrub(String text) {
    String withoutHost = host().scrub(scrubPaths(text));
    return word(System.getProperty("user.name")).matcher(withoutHost).replaceAll("<user>");
  }

  /** The text without local paths. Others, such as those of znodes, stay. */
  public String scrubPaths(String text) {
    return text.contains(File.separator) ? paths().matcher(text).replaceAll("<path>") : text;
  }

  private synchronized Pattern paths() {
    if (paths == null) {
      List<Path> known = new ArrayList<>(settings.serverClassPath());
      known.addAll(Platform.classPath());
      known.addAll(
          List.of(settings.scratch().build(), settings.logFolder(), settings.dataFolder()));
      for (String property : List.of("user.home", "user.dir", "java.home", "java.library.path")) {
        known.addAll(Platform.splitPaths(System.getProperty(property, "")));
      }
      for (String variable : List.of("PATH", "HOME")) {
        known.addAll(Platform.splitPaths(System.getenv().getOrDefault(variable, "")));
      }
      String anyOf =
          known.stream()
              .filter(path -> path.isAbsolute() && path.getNameCount() > 0)
              .map(Path::toString)
              .distinct()
              .sorted(Comparator.comparingInt(String::length).reversed())
              .map(Pattern::quote)
              .collect(Collectors.joining("|"));
      paths = Pattern.compile("(?=[/A-Z])(?<!\\w)(?:" + anyOf + ")" + REST_OF_PATH);
    }
    return paths;
  }

  private synchronized HostName host() {
    if (host == null) {
      host = HostName.ofThisMachine();
    }
    return host;
  }

  static Pattern word(String word) {
    return Pattern.compile("(?<![A-Za-z0-9<])" + Pattern.quote(word) + "(?![A-Za-z0-9])");
  }
}
