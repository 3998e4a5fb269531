package io.labpress.generator.serve;

import io.labpress.generator.command.Pipeline;
import io.labpress.generator.measure.Measurer;
import io.labpress.generator.measure.run.PlanExecution;
import io.labpress.generator.publish.BlogLock;
import io.labpress.generator.shared.folder.BlogFolder;
import io.labpress.generator.shared.problem.Console;
import io.labpress.generator.shared.problem.Problems;
import java.io.Closeable;
import java.io.IOException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** Measures beside the preview, one plan at a time, holding the blog's lock only meanwhile. */
final class BackgroundRuns implements Closeable {
  private record Running(PlanExecution plan, Future<?> task, AtomicBoolean over) {}

  private final BlogFolder folder;
  private final Measurer measurer;
  private final Console console;
  private final Runnable onResult;
  private final ExecutorService thread = Executors.newSingleThreadExecutor();
  private @Nullable Running running;

  BackgroundRuns(BlogFolder folder, Measurer measurer, Console console, Runnable onResult) {
    this.folder = folder;
    this.measurer = measurer;
    this.console = console;
    this.onResult = onResult;
  }

  /** Lets the current runs go on if they are still the right ones. */
  void follow(Pipeline.Sources sources, PlanExecution plan) {
    if (running != null && !running.over().get()) {
      if (plan.hasWork() && plan.isCoveredBy(running.plan())) {
        return;
      }
      running.task().cancel(true);
    }
    var over = new AtomicBoolean();
    running =
        plan.hasWork()
            ? new Running(plan, thread.submit(() -> measure(sources, over)), over)
            : null;
  }

  private void measure(Pipeline.Sources sources, AtomicBoolean over) {
    try {
      BlogLock lock = BlogLock.acquire(folder, console);
      try (lock) {
        // Planned anew, since a build may have measured while this waited. The next rebuild reports
        // what fails.
        var problems = new Problems();
        measurer.plan(sources.code(), sources.citedExperiments(), problems).run(problems, onResult);
      } finally {
        over.set(true);
      }
      onResult.run();
    } catch (InterruptedException superseded) {
      Thread.currentThread().interrupt();
    } catch (IOException | RuntimeException e) {
      if (!Thread.currentThread().isInterrupted()) {
        console.error("Cannot measure: " + e);
      }
    }
  }

  @Override
  public void close() {
    thread.shutdownNow();
  }
}
