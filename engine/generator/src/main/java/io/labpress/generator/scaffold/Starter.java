package io.labpress.generator.scaffold;

import io.labpress.generator.shared.folder.BlogFolder;
import io.labpress.generator.shared.problem.Console;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;

/** Writes a blog to start from. */
public final class Starter {
  private static final List<String> FILES =
      List.of(
          "pom.xml",
          "blog.yaml",
          "articles/notes/sequential-nodes.zh.md",
          "articles/notes/sequential-nodes.en.md",
          "experiments/src/main/java/blog/SequenceRace.java");

  /**
   * A repository may have its own. They are packed without the dot, which Maven would leave out.
   */
  private static final List<String> DOT_FILES =
      List.of("gitignore", "gitattributes", "mvn/jvm.config", "github/workflows/publish.yml");

  private Starter() {}

  public static void write(BlogFolder folder, String version, LocalDate today, Console console)
      throws IOException {
    var files = new NewFiles(folder);
    for (String name : FILES) {
      files.add(
          folder.root().resolve(name),
          "starter/" + name,
          new NewFiles.Blank("version", version),
          new NewFiles.Blank("date", today.toString()));
    }
    for (String name : DOT_FILES) {
      Path file = folder.root().resolve("." + name);
      if (Files.exists(file)) {
        console.info("Kept your ." + name);
      } else {
        files.add(file, "starter/" + name);
      }
    }
    files.create(console);
    console.info("Next: mvn site-build, or mvn site-serve for a live preview.");
  }
}
