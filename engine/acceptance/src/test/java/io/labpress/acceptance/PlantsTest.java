package io.labpress.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The part of {@link ClaimsBite} that needs no server. */
class PlantsTest {
  private static final Path BLOG = Path.of("../..");
  private static final String SOURCE =
      """
      server
          .kill();
      link.cut();
      link.cut();
      lab.claim("gone", waited < 5);
      """;

  static List<String> articles() throws IOException {
    return Plant.articles(BLOG);
  }

  @Test
  void articlesAndPlantsPairUp() throws IOException {
    assertThat(Plant.planted(BLOG)).containsExactlyElementsOf(articles());
  }

  @ParameterizedTest
  @MethodSource("articles")
  void thePlantApplies(String article) throws IOException {
    Plant plant = Plant.of(BLOG, article);
    String source = Files.readString(BLOG.resolve(Plant.SOURCES + plant.file()));
    assertThat(plant.applyTo(source)).isNotEqualTo(source);
  }

  @Test
  void wrappedCodeIsFound() {
    assertThat(plant("server.kill();", "server.pause();").applyTo(SOURCE))
        .startsWith("server.pause();\nlink.cut();");
  }

  @Test
  void codeThatIsMissingOrRepeatedIsRefused() {
    for (String code : List.of("server.stop();", "link.cut();")) {
      assertThatThrownBy(() -> plant(code, "").applyTo(SOURCE))
          .hasMessageContaining("Places with `" + code + "` in Kill.java");
    }
  }

  @Test
  void anEditOfAClaimIsRefused() {
    assertThatThrownBy(() -> plant("waited < 5", "waited < 0").applyTo(SOURCE))
        .hasMessageContaining("may not edit a claim");
  }

  private static Plant plant(String replace, String with) {
    return new Plant("A change.", "Kill.gone", "Kill.java", replace, with);
  }
}
