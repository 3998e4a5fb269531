package io.labpress.jmh;

import io.labpress.lab.Lab;
import io.labpress.lab.LabException;
import io.labpress.lab.record.Tool;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.infra.IterationParams;
import org.openjdk.jmh.profile.GCProfiler;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Runs a class of JMH benchmarks as its annotations say, and records the scores. */
public final class Jmh {
  private Jmh() {}

  /**
   * Records the table {@code name} and the chart {@code name-chart}.
   *
   * @param benchmarks a class with {@code @Benchmark} methods, all in one mode
   */
  public static Scores run(Lab lab, String name, Class<?> benchmarks) throws IOException {
    List<Score> scores = new ArrayList<>();
    for (BenchmarkListEntry method : methodsOf(benchmarks)) {
      for (RunResult result : measure(lab, method)) {
        lab.bench().used(toolOf(result.getParams()));
        scores.add(new Score(result));
      }
    }
    Scores all = new Scores(List.copyOf(scores));
    all.recordTable(lab, name);
    all.recordChart(lab, name + "-chart");
    return all;
  }

  private static Set<BenchmarkListEntry> methodsOf(Class<?> benchmarks) {
    if (Jmh.class.getResource(BenchmarkList.BENCHMARK_LIST) == null) {
      throw new LabException(
          "JMH has generated no benchmarks. Add org.openjdk.jmh:jmh-generator-annprocess to the"
              + " pom's dependencies, and mark a method with @Benchmark.");
    }
    Set<BenchmarkListEntry> methods =
        BenchmarkList.defaultList()
            .find(
                OutputFormatFactory.createFormatInstance(System.err, VerboseMode.SILENT),
                List.of("^" + Pattern.quote(benchmarks.getCanonicalName()) + "\\.[^.]+$"),
                List.of());
    if (methods.isEmpty()) {
      throw new LabException(benchmarks.getName() + " has no @Benchmark method.");
    }
    List<Mode> modes = methods.stream().map(BenchmarkListEntry::getMode).distinct().toList();
    if (modes.size() > 1 || modes.contains(Mode.All)) {
      throw new LabException(
          "%s has the modes %s, but a chart has one unit. Give it one @BenchmarkMode."
              .formatted(benchmarks.getName(), modes));
    }
    return methods;
  }

  private static Iterable<RunResult> measure(Lab lab, BenchmarkListEntry method)
      throws IOException {
    var options =
        new OptionsBuilder()
            .include("^" + Pattern.quote(method.getUsername()) + "$")
            .addProfiler(GCProfiler.class)
            .shouldFailOnError(true)
            .output(lab.bench().newLog("jmh").toString());
    if (!method.getJvmArgs().hasValue()) {
      // A fork inherits the experiment's flags, but asserts would be timed with the code.
      options.jvmArgs(
          ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
              .filter(flag -> !flag.startsWith("-ea"))
              .toArray(String[]::new));
    }
    try {
      return new Runner(options.build()).run();
    } catch (RunnerException e) {
      // JMH wraps what a fork threw twice, the second time as suppressed.
      Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
      Throwable[] thrown = cause.getSuppressed();
      throw new LabException(
          "The benchmark %s failed: %s"
              .formatted(method.getUsername(), thrown.length > 0 ? thrown[0] : cause),
          e);
    }
  }

  private static Tool toolOf(BenchmarkParams params) {
    return new Tool(
        Tool.Role.CLIENT,
        "JMH",
        params.getJmhVersion(),
        List.of(
            new Tool.Setting("mode", params.getMode().shortLabel()),
            new Tool.Setting("forks", "" + params.getForks()),
            new Tool.Setting("threads", "" + params.getThreads()),
            new Tool.Setting("warmup", describe(params.getWarmup())),
            new Tool.Setting("measurement", describe(params.getMeasurement()))));
  }

  private static String describe(IterationParams iterations) {
    return iterations.getCount() + " × " + iterations.getTime();
  }
}
