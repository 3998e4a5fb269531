package io.labpress.jmh;

import io.labpress.lab.Samples;
import io.labpress.lab.Values;
import io.labpress.lab.record.Unit;
import io.labpress.lab.record.Value;
import java.math.BigDecimal;
import java.util.List;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;

/** What JMH measured for one method with one choice of parameters. */
public final class Score {
  private final RunResult result;
  private final BenchmarkParams params;

  Score(RunResult result) {
    this.result = result;
    this.params = result.getParams();
  }

  /** The method's name. */
  public String method() {
    return params.getBenchmark().substring(params.getBenchmark().lastIndexOf('.') + 1);
  }

  /** The parameters' values, in the alphabetical order of their names. */
  public List<String> parameters() {
    return parameterNames().stream().map(params::getParam).toList();
  }

  /** JMH's score, a mean: nanoseconds per operation or, for throughput, operations per second. */
  public double mean() {
    return inBaseUnit(result.getPrimaryResult().getScore());
  }

  /** JMH's error, half of the 99.9% confidence interval; NaN below three iterations. */
  public double error() {
    return inBaseUnit(result.getPrimaryResult().getScoreError());
  }

  /** The score of each measured iteration of every fork. */
  public Samples iterations() {
    Samples samples = new Samples();
    result.getBenchmarkResults().stream()
        .flatMap(fork -> fork.getIterationResults().stream())
        .forEach(each -> samples.add(quantity(inBaseUnit(each.getPrimaryResult().getScore()))));
    return samples;
  }

  /** The bytes allocated per operation, from JMH's GC profiler. */
  public double allocated() {
    // The profiler leaves this out where nothing at all was allocated.
    Result<?> perOperation = result.getSecondaryResults().get("gc.alloc.rate.norm");
    return perOperation == null ? 0 : perOperation.getScore();
  }

  /** How many times as fast as the other this is, by their means. */
  public double speedOver(Score other) {
    return isThroughput() ? mean() / other.mean() : other.mean() / mean();
  }

  /** Whether this is faster by more than both errors together. */
  public boolean isFasterThan(Score other) {
    return speedOver(other) > 1 && Math.abs(mean() - other.mean()) > error() + other.error();
  }

  @Override
  public String toString() {
    return heading() + ": " + result.getPrimaryResult();
  }

  List<String> parameterNames() {
    return List.copyOf(params.getParamsKeys());
  }

  /** Such as {@code join(size=10)}. */
  String heading() {
    List<String> pairs = parameterNames().stream().map(n -> n + "=" + params.getParam(n)).toList();
    return method() + (pairs.isEmpty() ? "" : "(" + String.join(", ", pairs) + ")");
  }

  Value quantity(double amount) {
    BigDecimal exact = ((Value.Quantity) Values.of(amount)).amount();
    return new Value.Quantity(exact, isThroughput() ? Unit.PER_SECOND : Unit.NANOSECONDS);
  }

  private boolean isThroughput() {
    return params.getMode() == Mode.Throughput;
  }

  private double inBaseUnit(double score) {
    long nanos = params.getTimeUnit().toNanos(1);
    return isThroughput() ? score * 1e9 / nanos : score * nanos;
  }
}
