package io.labpress.generator.shared.folder;

import java.util.List;
import java.util.Set;

/** What editors, file managers and version control leave beside an author's files. */
final class JunkFiles {
  private static final List<String> ENDINGS =
      List.of(
          "~",
          ".bak",
          ".save",
          ".orig",
          ".rej",
          ".swp",
          ".swo",
          ".swn",
          ".swx",
          ".tmp",
          "___jb_tmp___",
          "___jb_old___");
  private static final List<String> BEGINNINGS = List.of(".#", "._", "~$");
  private static final Set<String> NAMES =
      Set.of(".DS_Store", "Thumbs.db", "desktop.ini", ".git", ".gitkeep");

  private JunkFiles() {}

  static boolean is(String fileName) {
    return NAMES.contains(fileName)
        || ENDINGS.stream().anyMatch(fileName::endsWith)
        || BEGINNINGS.stream().anyMatch(fileName::startsWith)
        || (fileName.startsWith("#") && fileName.endsWith("#"));
  }
}
