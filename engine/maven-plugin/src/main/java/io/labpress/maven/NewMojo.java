package io.labpress.maven;

import io.labpress.generator.scaffold.NewArticle;
import io.labpress.generator.shared.folder.BlogFolder;
import io.labpress.generator.shared.problem.Console;
import java.io.IOException;
import java.time.LocalDate;
import java.time.ZoneId;

/** {@code mvn site-new -Darticle=series/slug}. */
public final class NewMojo extends BlogMojo {

  @Override
  void perform(BlogFolder folder, Console console) throws IOException {
    new NewArticle(property("article"), property("languages"), property("experiment"))
        .write(folder, dependencies(), LocalDate.now(ZoneId.systemDefault()), console);
  }
}
