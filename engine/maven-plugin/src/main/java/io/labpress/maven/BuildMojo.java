package io.labpress.maven;

import io.labpress.generator.command.Build;
import io.labpress.generator.shared.folder.BlogFolder;
import io.labpress.generator.shared.problem.Console;
import java.io.IOException;

/** {@code mvn site-build}. */
public final class BuildMojo extends BlogMojo {

  @Override
  void perform(BlogFolder folder, Console console) throws IOException, InterruptedException {
    new Build(folder, dependencies(), options(), console).run();
  }
}
