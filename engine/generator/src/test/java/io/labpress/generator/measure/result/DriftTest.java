package io.labpress.generator.measure.result;

import static org.assertj.core.api.Assertions.assertThat;

import io.labpress.generator.check.citation.CitedExperiment;
import io.labpress.generator.shared.problem.Location;
import io.labpress.lab.record.Recording;
import io.labpress.lab.record.RunRecord;
import io.labpress.lab.record.Table;
import io.labpress.lab.record.Unit;
import io.labpress.lab.record.Value;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DriftTest {
  private static List<String> drift(Recording before, Recording after, String... cited) {
    List<CitedExperiment.Citation> citations =
        List.of(cited).stream()
            .map(name -> new CitedExperiment.Citation(new Location(name + ".md", 3, 1, ""), name))
            .toList();
    return Drift.between(runOf(before), runOf(after), citations);
  }

  private static RunRecord runOf(Recording recording) {
    return new RunRecord("", Map.of("x", recording), List.of(), List.of());
  }

  private static Value number(long amount) {
    return new Value.Quantity(BigDecimal.valueOf(amount), Unit.NONE);
  }

  private static Value sample(long min, long max) {
    BigDecimal low = BigDecimal.valueOf(min);
    BigDecimal high = BigDecimal.valueOf(max);
    return new Value.Sample(
        Unit.NONE,
        2,
        false,
        0,
        low,
        low,
        high,
        high,
        high,
        List.of(low, high),
        List.of(),
        BigDecimal.ZERO);
  }

  private static Table table(long a, long b) {
    var row = new Table.Row("row", new Value.Word("row"), List.of(number(a), number(b)));
    return new Table(List.of("a", "b"), List.of(row));
  }

  @Test
  void aSingleValueMovesByMoreThanAQuarter() {
    assertThat(drift(number(100), number(125))).isEmpty();
    assertThat(drift(number(-100), number(-75))).isEmpty();
    assertThat(drift(number(0), number(0))).isEmpty();
    assertThat(drift(number(100), number(74), "x", "xy"))
        .containsExactly("x moved from 100 to 74; reread x.md:3");
    assertThat(drift(number(0), number(1)))
        .containsExactly("x moved from 0 to 1; no article cites it");
  }

  @Test
  void aSampleMovesWhenItsRangesNoLongerOverlap() {
    assertThat(drift(sample(1, 10), sample(10, 90))).isEmpty();
    assertThat(drift(sample(11, 12), sample(1, 10), "x.p99"))
        .containsExactly(
            "x moved from 11–12 (median 11, n = 2) to 1–10 (median 1, n = 2); reread x.p99.md:3");
  }

  @Test
  void aCellIsCitedByItselfAndWithItsTable() {
    assertThat(drift(table(1, 1), table(1, 2), "x", "x.row.a", "x.row.b"))
        .containsExactly("x.row.b moved from 1 to 2; reread x.md:3, x.row.b.md:3");
  }

  @Test
  void aWordMovesWhenItDiffers() {
    assertThat(drift(new Value.Word("gave-up"), new Value.Word("gave-up"))).isEmpty();
    assertThat(drift(new Value.Word("gave-up"), new Value.Word("recovered"))).hasSize(1);
  }
}
