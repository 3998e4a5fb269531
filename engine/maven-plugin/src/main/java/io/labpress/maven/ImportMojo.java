package io.labpress.maven;

import io.labpress.generator.importer.SiteImport;
import io.labpress.generator.shared.folder.BlogFolder;
import io.labpress.generator.shared.problem.Console;
import io.labpress.generator.shared.problem.Refusal;
import java.io.IOException;
import java.nio.file.Path;
import java.time.ZoneId;
import java.time.ZonedDateTime;

/** {@code mvn site-import -Dfrom=FOLDER}. */
public final class ImportMojo extends BlogMojo {
  @Override
  void perform(BlogFolder folder, Console console) throws IOException {
    String from = property("from");
    // Maven gives "true" for a bare -Dfrom.
    if (from == null || from.isBlank() || from.equals("true")) {
      throw new Refusal("Name the old site's folder, as in mvn site-import -Dfrom=../old-blog");
    }
    // No shell expands a tilde after -Dfrom=.
    Path old =
        from.startsWith("~/")
            ? Path.of(System.getProperty("user.home"), from.substring(2))
            : Path.of(from);
    new SiteImport(folder, old, ZonedDateTime.now(ZoneId.systemDefault()), dependencies(), console)
        .run();
  }
}
