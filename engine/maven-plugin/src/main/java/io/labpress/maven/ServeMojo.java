package io.labpress.maven;

import io.labpress.generator.measure.plan.Dependencies;
import io.labpress.generator.serve.Preview;
import io.labpress.generator.shared.folder.BlogFolder;
import io.labpress.generator.shared.problem.Console;
import io.labpress.generator.shared.problem.Refusal;
import java.io.IOException;
import java.util.Objects;

/** {@code mvn site-serve}. */
public final class ServeMojo extends BlogMojo {
  private static final String DEFAULT_PORT = "4000";

  @Override
  void perform(BlogFolder folder, Console console) throws IOException, InterruptedException {
    String port = Objects.requireNonNullElse(property("site.port"), DEFAULT_PORT);
    if (!port.matches("\\d{1,5}") || Integer.parseInt(port) > 65_535) {
      throw new Refusal(
          "-Dsite.port="
              + port
              + " is not a port. Give a number up to 65535, or 0 for any free one.");
    }
    Dependencies dependencies = dependencies();
    // The pom is read once, so the preview could never recover from a mistake in it.
    dependencies.classPath();
    new Preview(folder, dependencies, options(), console).serve(Integer.parseInt(port));
  }
}
