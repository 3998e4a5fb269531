package io.labpress.generator.render.theme;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ThemeFilesTest {
  private static final Path TEMPLATES = Path.of("../../templates");

  @Test
  void theListsOfBuiltInFilesMatchTheFolder() {
    assertThat(TEMPLATES.resolve("assets").toFile().list())
        .containsExactlyInAnyOrderElementsOf(ThemeFiles.BUILT_IN_ASSETS);
    assertThat(TEMPLATES.resolve("partials").toFile().list())
        .containsExactlyInAnyOrderElementsOf(
            ThemeFiles.BUILT_IN_PARTIALS.stream().map(Template::fileOfPartial).toList());
  }
}
