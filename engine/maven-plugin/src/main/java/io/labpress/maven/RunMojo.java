package io.labpress.maven;

import io.labpress.generator.command.SingleRun;
import io.labpress.generator.shared.folder.BlogFolder;
import io.labpress.generator.shared.problem.Console;
import java.io.IOException;

/** {@code mvn site-run -Dexperiment=Class}. */
public final class RunMojo extends BlogMojo {

  @Override
  void perform(BlogFolder folder, Console console) throws IOException, InterruptedException {
    new SingleRun(folder, dependencies(), options(), console).run(property("experiment"));
  }
}
