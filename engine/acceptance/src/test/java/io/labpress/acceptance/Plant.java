package io.labpress.acceptance;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.yaml.snakeyaml.Yaml;

/**
 * One change of behaviour that makes an article's main finding false.
 *
 * @param change what it does, in a sentence
 * @param refutes the claim that must notice, as {@code Experiment.claim}
 * @param file the source file, under {@link #SOURCES}
 * @param replace code that occurs there once, however it is wrapped
 */
record Plant(String change, String refutes, String file, String replace, String with) {
  static final String SOURCES = "experiments/src/main/java/";
  static final String FOLDER = "experiments/plants/";

  private static final Pattern CLAIM = Pattern.compile("\\.claim\\w*\\([^;]*;");

  /** The blog's articles, each as {@code series/slug}. */
  static List<String> articles(Path blog) throws IOException {
    return namesIn(blog.resolve("articles"), ".en.md");
  }

  /** The articles that have a plant. */
  static List<String> planted(Path blog) throws IOException {
    return namesIn(blog.resolve(FOLDER), ".yaml");
  }

  static Plant of(Path blog, String article) throws IOException {
    Path file = blog.resolve(FOLDER + article + ".yaml");
    assertThat(file).as("The plant of %s", article).exists();
    Plant plant =
        new ObjectMapper()
            .enable(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
            .convertValue(new Yaml().load(Files.readString(file)), Plant.class);
    assertThat(Files.readAllLines(blog.resolve("articles/" + article + ".en.md")))
        .withFailMessage("%s has no label for the claim %s", article, plant.refutes)
        .anyMatch(line -> line.strip().startsWith(plant.refutes + ":"));
    return plant;
  }

  String experiment() {
    return refutes.substring(0, refutes.indexOf('.'));
  }

  String claim() {
    return refutes.substring(refutes.indexOf('.') + 1);
  }

  String applyTo(String source) {
    // The formatter may wrap a line between any two tokens.
    String tokens =
        Pattern.compile("\\w+|\\S")
            .matcher(replace)
            .results()
            .map(token -> Pattern.quote(token.group()))
            .collect(joining("\\s*"));
    Matcher place = Pattern.compile(tokens).matcher(source);
    assertThat(place.results().count()).as("Places with `%s` in %s", replace, file).isOne();
    String planted = place.replaceFirst(Matcher.quoteReplacement(with));
    assertThat(claimsIn(planted)).as("A plant may not edit a claim").isEqualTo(claimsIn(source));
    return planted;
  }

  private static List<String> claimsIn(String source) {
    return CLAIM.matcher(source).results().map(MatchResult::group).toList();
  }

  private static List<String> namesIn(Path folder, String ending) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      return files
          .map(file -> folder.relativize(file).toString())
          .filter(name -> name.endsWith(ending))
          .map(name -> name.substring(0, name.length() - ending.length()))
          .sorted()
          .toList();
    }
  }
}
