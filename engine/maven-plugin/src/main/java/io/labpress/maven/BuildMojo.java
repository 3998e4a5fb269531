package io.labpress.maven;

import io.labpress.generator.Build;
import io.labpress.generator.folder.BlogFolder;
import io.labpress.generator.problem.Console;
import java.io.IOException;

/** {@code mvn site-build}. */
public final class BuildMojo extends BlogMojo {

  @Override
  void perform(BlogFolder folder, Console console) throws IOException, InterruptedException {
    new Build(folder, dependencies(), options(), console).run();
  }
}
