package io.labpress.acceptance;

import static io.labpress.acceptance.LocalRepository.CHECKOUT;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs each article's {@link Plant} in a copy of the blog. Its name keeps it out of {@code mvn
 * verify}; {@code engine/acceptance/claims-bite} starts it.
 */
class ClaimsBite {
  @TempDir Path folder;

  static List<String> articles() throws IOException {
    String wanted = System.getProperty("labpress.articles", "");
    return Plant.articles(CHECKOUT).stream().filter(name -> name.contains(wanted)).toList();
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("articles")
  void thePlantedChangeIsRefuted(String article) throws Exception {
    Plant plant = Plant.of(CHECKOUT, article);
    OutsideBlog blog = copyOfTheBlog();
    String file = Plant.SOURCES + plant.file();
    blog.write(file, plant.applyTo(blog.read(file)));

    String output =
        blog.mvn("-f", "experiments", "site-run", "-Dexperiment=" + plant.experiment()).fails();

    // Only a run that came to its end prints its claims.
    String verdict = "claim " + plant.claim() + " was REFUTED";
    assertThat(output).as("%s: %s", article, plant.change()).contains(verdict);
    String line = output.substring(output.indexOf(verdict)).lines().findFirst().orElseThrow();
    System.out.printf("%s: %s%n  %s%n", article, plant.change(), line);
  }

  private OutsideBlog copyOfTheBlog() throws IOException {
    var original = new OutsideBlog(CHECKOUT);
    var copy = new OutsideBlog(folder.resolve("blog"));
    for (String file : List.of("pom.xml", "blog.yaml", "experiments/pom.xml")) {
      copy.write(file, original.read(file));
    }
    for (String part : List.of(".mvn", "experiments/src", "experiments/data")) {
      for (String name : original.files(part).keySet()) {
        Path target = copy.path(part).resolve(name);
        Files.createDirectories(target.getParent());
        Files.copy(original.path(part).resolve(name), target);
      }
    }
    return copy;
  }
}
