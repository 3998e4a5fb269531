package io.labpress.lab.internal.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class JvmChoiceTest {
  @ParameterizedTest
  @ValueSource(strings = {"-Xms2g", "-XX:MaxRAMPercentage=50"})
  void theDefaultHeapGivesWayToAnotherWayOfSizingIt(String flag) {
    assertThat(JvmChoice.DEFAULT.flagsFor(List.of(flag)))
        .contains(flag)
        .noneMatch(each -> each.startsWith("-Xmx"));
  }

  @Test
  void theAuthorsFlagsComeAfterTheDefaults() {
    assertThat(JvmChoice.DEFAULT.flagsFor(List.of("-XX:-ExitOnOutOfMemoryError")))
        .containsSubsequence(
            "-XX:+ExitOnOutOfMemoryError", "-Xmx1024m", "-XX:-ExitOnOutOfMemoryError");
  }
}
