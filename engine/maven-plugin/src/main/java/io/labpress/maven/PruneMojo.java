package io.labpress.maven;

import io.labpress.generator.command.Prune;
import io.labpress.generator.shared.folder.BlogFolder;
import io.labpress.generator.shared.problem.Console;
import java.io.IOException;

/** {@code mvn site-prune}. */
public final class PruneMojo extends BlogMojo {
  @Override
  void perform(BlogFolder folder, Console console) throws IOException, InterruptedException {
    new Prune(folder, dependencies(), console).run(userProperty("delete"));
  }
}
