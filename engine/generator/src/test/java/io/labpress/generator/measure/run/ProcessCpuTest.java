package io.labpress.generator.measure.run;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class ProcessCpuTest {
  @Test
  void theLibraryThatMacOsNeedsAgreesWithTheJdk() {
    ProcessHandle self = ProcessHandle.current();
    Duration tick = Duration.ofMillis(20);
    Duration before = self.info().totalCpuDuration().orElseThrow();

    var times = new ProcessCpu.FromOshi().of(List.of(self));

    Duration after = self.info().totalCpuDuration().orElseThrow();
    assertThat(times).containsOnlyKeys(self);
    assertThat(times.get(self)).isBetween(before.minus(tick), after.plus(tick));
  }
}
