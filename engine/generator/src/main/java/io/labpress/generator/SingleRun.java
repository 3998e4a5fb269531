package io.labpress.generator;

import io.labpress.generator.code.CodeIndex;
import io.labpress.generator.folder.BlogFolder;
import io.labpress.generator.measure.Demand;
import io.labpress.generator.measure.Dependencies;
import io.labpress.generator.measure.Measurer;
import io.labpress.generator.measure.Options;
import io.labpress.generator.pipeline.Pipeline;
import io.labpress.generator.pipeline.Report;
import io.labpress.generator.problem.Console;
import io.labpress.generator.problem.Problems;
import io.labpress.generator.problem.Refusal;
import io.labpress.generator.publish.BlogLock;
import io.labpress.lab.run.RecordPrinter;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs one experiment, cited or not, and prints all that it recorded. */
public record SingleRun(
    BlogFolder folder, Dependencies dependencies, Options options, Console console) {
  public void run(@Nullable String experiment) throws IOException, InterruptedException {
    if (experiment == null) {
      throw new Refusal("Name the experiment: mvn site-run -Dexperiment=ClassName");
    }
    BlogLock lock = BlogLock.acquire(folder, console);
    try (lock) {
      // Only so that a value that moved can name the lines that cite it: their mistakes can wait.
      List<Demand> demands =
          new Pipeline(folder, true)
              .read(new Problems())
              .map(Pipeline.Sources::demands)
              .orElse(List.of());
      var problems = new Problems();
      new Measurer(folder, dependencies, options, console)
          .runOne(CodeIndex.read(folder, problems), experiment, demands, problems)
          .ifPresent(result -> RecordPrinter.print(result.record()).lines().forEach(console::info));
      if (problems.hasErrors()) {
        throw Report.failure(problems, console, "The run has no good result.");
      }
      Report.print(problems.inReadingOrder(), console);
    }
  }
}
