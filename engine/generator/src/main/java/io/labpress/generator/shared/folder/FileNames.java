package io.labpress.generator.shared.folder;

import io.labpress.generator.shared.text.Percent;
import java.net.URI;
import java.nio.file.Path;

/**
 * Converts between paths and names in UTF-8, whatever the locale. Under {@code LC_ALL=C} the JVM
 * garbles other characters than ASCII in {@code toString} and refuses them in {@code resolve}, but
 * a path keeps its bytes, and so does its URI.
 */
public final class FileNames {
  private FileNames() {}

  /** The name of a file under a folder, with forward slashes. */
  public static String relative(Path folder, Path file) {
    String name = folder.relativize(file).toString();
    if (isAscii(name)) {
      return name.replace(file.getFileSystem().getSeparator(), "/");
    }
    return Percent.decode(uriOf(file).substring(uriOf(folder).length() + 1));
  }

  /** The file under a folder that a relative name with forward slashes stands for. */
  public static Path resolve(Path folder, String name) {
    if (isAscii(name)) {
      return folder.resolve(name);
    }
    return Path.of(URI.create(uriOf(folder) + "/" + Percent.encode(name)));
  }

  private static String uriOf(Path path) {
    String uri = path.toUri().toString();
    return uri.endsWith("/") ? uri.substring(0, uri.length() - 1) : uri;
  }

  private static boolean isAscii(String name) {
    for (int i = 0; i < name.length(); i++) {
      if (name.charAt(i) > '~' || name.charAt(i) == '?') {
        return false;
      }
    }
    return true;
  }
}
