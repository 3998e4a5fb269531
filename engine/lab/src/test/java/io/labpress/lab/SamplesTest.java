package io.labpress.lab;

import static org.assertj.core.api.Assertions.assertThat;

import io.labpress.lab.record.Value;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;

class SamplesTest {
  @Property(seed = "17", tries = 200)
  void aPercentileIsTheSmallestObservationThatCoversItsShare(
      @ForAll @Size(min = 1, max = 300) List<Integer> observations,
      @ForAll @IntRange(max = 100) int percent) {
    int expected =
        observations.stream()
            .filter(
                x ->
                    100 * observations.stream().filter(y -> y <= x).count()
                        >= (long) percent * observations.size())
            .min(Integer::compare)
            .orElseThrow();

    assertThat(Samples.of(observations).percentile(percent).amount()).isEqualTo(expected);
  }

  @Test
  void aMillionObservationsAreStoredAsASummaryWithoutTheWarmUp() {
    Samples samples = Samples.afterWarmUp(10);
    for (int i = 1_000_010; i > 0; i--) {
      samples.add(Duration.ofNanos(i));
    }

    Value.Sample summary = samples.summary();
    assertThat(summary.n()).isEqualTo(1_000_000);
    assertThat(summary.warmUp()).isEqualTo(10);
    assertThat(
            List.of(summary.min(), summary.median(), summary.p95(), summary.p99(), summary.max()))
        .extracting(BigDecimal::intValueExact)
        .containsExactly(1, 500_000, 950_000, 990_000, 1_000_000);
    assertThat(summary.curve())
        .hasSize(101)
        .isSorted()
        .startsWith(summary.min())
        .endsWith(summary.max());
  }

  @Test
  void observationsCanBePickedFromItems() {
    assertThat(Samples.of(List.of("a", "ccc", "bb"), String::length).max().amount()).isEqualTo(3);
  }

  @Test
  void trialsAreMarkedAsSuch() {
    assertThat(new Trials<>(List.of(1, 2)).sample().summary().fromTrials()).isTrue();
    assertThat(Samples.of(List.of(1, 2)).summary().fromTrials()).isFalse();
  }
}
