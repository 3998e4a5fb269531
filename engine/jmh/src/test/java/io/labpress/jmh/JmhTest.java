package io.labpress.jmh;

import static java.util.concurrent.TimeUnit.MICROSECONDS;
import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.labpress.lab.record.Chart;
import io.labpress.lab.record.RunRecord;
import io.labpress.lab.record.Table;
import io.labpress.lab.record.Tool;
import io.labpress.lab.record.Unit;
import io.labpress.lab.record.Value;
import io.labpress.lab.run.Debug;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

public class JmhTest {
  @State(Scope.Thread)
  @Fork(1)
  @Warmup(iterations = 1, time = 20, timeUnit = MILLISECONDS)
  @Measurement(iterations = 3, time = 50, timeUnit = MILLISECONDS)
  public abstract static class Quick {}

  @BenchmarkMode(Mode.AverageTime)
  @OutputTimeUnit(MICROSECONDS)
  public static class Sleeping extends Quick {
    @Param({"2", "10"})
    int millis;

    @Benchmark
    public byte[] sleep() throws InterruptedException {
      assert false : "asserts would be timed";
      Thread.sleep(millis);
      return new byte[1_000_000];
    }
  }

  @OutputTimeUnit(MILLISECONDS)
  @Measurement(iterations = 2, time = 50, timeUnit = MILLISECONDS)
  public static class Rates extends Quick {
    @Benchmark
    public void sleep() throws InterruptedException {
      Thread.sleep(2);
    }
  }

  public static class Throwing extends Quick {
    @Benchmark
    public void fail() {
      throw new IllegalStateException("broken on purpose");
    }
  }

  @BenchmarkMode({Mode.AverageTime, Mode.Throughput})
  public static class TwoModes extends Quick {
    @Benchmark
    public void nothing() {}
  }

  @Test
  void timesBecomeNanosecondsAndAParameterTheAxis() throws Exception {
    var scores = new AtomicReference<Scores>();
    RunRecord run = Debug.record(lab -> scores.set(Jmh.run(lab, "naps", Sleeping.class)));

    Score longer = scores.get().of("sleep", 10);
    assertThat(longer.mean()).isGreaterThanOrEqualTo(10e6);
    assertThat(longer.error()).isPositive();
    assertThat(longer.allocated()).isBetween(1e6, 1.1e6);
    Table table = (Table) run.recordings().get("naps");
    assertThat(table.rows()).extracting(Table.Row::key).containsExactly("sleep-2", "sleep-10");
    assertThat(table.rows().get(1).cells().get(0)).isEqualTo(longer.quantity(longer.mean()));
    Chart chart = (Chart) run.recordings().get("naps-chart");
    assertThat(chart.kind()).isEqualTo(Chart.Kind.LINES);
    assertThat(chart.xAxis()).isEqualTo("millis");
    Value.Sample iterations = (Value.Sample) chart.series().get(0).points().get(1).y();
    assertThat(iterations.n()).isEqualTo(3);
    assertThat(iterations.unit()).isEqualTo(Unit.NANOSECONDS);
    assertThat(run.tools().get(0).settings()).contains(new Tool.Setting("forks", "1"));
    assertThat(run.output()).isEmpty();
    assertThatThrownBy(() -> scores.get().of("sleep", 3)).hasMessageContaining("sleep(millis=10)");
  }

  @Test
  void throughputCountsPerSecondAndTwoIterationsHaveNoError() throws Exception {
    RunRecord run = Debug.record(lab -> Jmh.run(lab, "rates", Rates.class));

    Table.Row row = ((Table) run.recordings().get("rates")).rows().get(0);
    Value.Quantity score = (Value.Quantity) row.cells().get(0);
    assertThat(score.unit()).isEqualTo(Unit.PER_SECOND);
    assertThat(score.amount().doubleValue()).isBetween(0.6, 500.0);
    assertThat(row.cells().get(1)).isEqualTo(new Value.Text("—"));
    assertThat(((Chart) run.recordings().get("rates-chart")).kind()).isEqualTo(Chart.Kind.BARS);
  }

  @Test
  void aBenchmarkThatThrowsBreaksTheRun() {
    assertThatThrownBy(() -> Debug.record(lab -> Jmh.run(lab, "bad", Throwing.class)))
        .hasMessageContaining("broken on purpose");
  }

  @Test
  void whatCannotBeChartedIsRefused() {
    assertThatThrownBy(() -> Debug.record(lab -> Jmh.run(lab, "two", TwoModes.class)))
        .hasMessageContaining("Give it one @BenchmarkMode");
    assertThatThrownBy(() -> Debug.record(lab -> Jmh.run(lab, "none", String.class)))
        .hasMessageContaining("java.lang.String has no @Benchmark method");
  }
}
