package io.labpress.maven;

import io.labpress.generator.command.PinArticle;
import io.labpress.generator.shared.folder.BlogFolder;
import io.labpress.generator.shared.problem.Console;
import java.io.IOException;

/** {@code mvn site-pin -Darticle=series/slug}. */
public final class PinMojo extends BlogMojo {
  @Override
  void perform(BlogFolder folder, Console console) throws IOException, InterruptedException {
    new PinArticle(folder, dependencies(), console).run(property("article"), property("run"));
  }
}
