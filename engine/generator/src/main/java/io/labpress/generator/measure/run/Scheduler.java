package io.labpress.generator.measure.run;

import io.labpress.generator.measure.plan.JobFailure;
import io.labpress.generator.measure.plan.MeasureContext;
import io.labpress.generator.measure.plan.PendingJob;
import io.labpress.generator.measure.result.Result;
import io.labpress.generator.shared.folder.FileNames;
import io.labpress.generator.shared.text.ConsoleText;
import io.labpress.lab.internal.run.Runner;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.BiConsumer;

/** Runs jobs: first together those that may share the machine, then the others one by one. */
final class Scheduler {
  private final MeasureContext context;
  private final ExperimentLauncher launcher;
  private final Runner runner;
  private final BiConsumer<PendingJob, JobOutcome> end;
  private final Progress progress;
  private final Queue<PendingJob> disturbed = new ConcurrentLinkedQueue<>();

  private Scheduler(
      MeasureContext context,
      ExperimentLauncher launcher,
      Runner runner,
      BiConsumer<PendingJob, JobOutcome> end) {
    this.context = context;
    this.launcher = launcher;
    this.runner = runner;
    this.end = end;
    progress = new Progress(context.console());
  }

  static void run(
      MeasureContext context,
      ExperimentLauncher launcher,
      List<PendingJob> pendingJobs,
      BiConsumer<PendingJob, JobOutcome> end)
      throws IOException, InterruptedException {
    context.console().info("Compiling for " + ConsoleText.firstFew(titlesOf(pendingJobs)));
    List<ExperimentLauncher.Built> built = launcher.build(pendingJobs, end);
    if (built.isEmpty()) {
      return;
    }
    try (Runner runner =
        Runner.open(context.options().jobs().orElse(0), ProcessCpu.ofThisSystem())) {
      new Scheduler(context, launcher, runner, end).run(built);
    }
  }

  private void run(List<ExperimentLauncher.Built> built) throws InterruptedException {
    int capacity = runner.capacity();
    var waiting = new ArrayDeque<PendingJob>();
    var alone = new ArrayList<WorkerPool.Work>();
    for (ExperimentLauncher.Built next : built.stream().sorted(longestFirst()).toList()) {
      if (next.sideBySide() && capacity > 1) {
        waiting.add(next.pending());
      } else {
        alone.add(() -> first(next.pending(), false));
      }
    }
    List<WorkerPool.Work> together =
        Collections.nCopies(waiting.size(), () -> first(inTurn(waiting), true));
    progress.expect(built.size());
    WorkerPool.run(together, capacity, progress::report);
    disturbed.forEach(pending -> alone.add(() -> again(pending)));
    WorkerPool.run(alone, 1, progress::report);
  }

  /** Whichever thread gets the next turn takes the next job, so they start in order. */
  private synchronized PendingJob inTurn(Queue<PendingJob> waiting) throws InterruptedException {
    runner.awaitTurn();
    return waiting.remove();
  }

  private static Comparator<ExperimentLauncher.Built> longestFirst() {
    Comparator<ExperimentLauncher.Built> byLength =
        Comparator.<ExperimentLauncher.Built, Duration>comparing(
            built -> built.pending().lastGood().map(Result::took).orElse(built.expected()));
    return byLength.reversed().thenComparing(built -> built.pending().job().fileName());
  }

  private void first(PendingJob pending, boolean overlap) throws InterruptedException {
    String how = overlap ? " side by side: " : " alone: ";
    context.console().info("Running " + pending.job().title() + how + pending.reason());
    JobOutcome outcome = watched(pending, overlap, logsOf(pending));
    // The decision never looks at the claims, and the second run counts whatever it finds.
    if (overlap && outcome instanceof JobOutcome.Ran ran && ran.disturbance().disturbed()) {
      context
          .console()
          .info(
              "%s was disturbed and will be repeated alone: %s%s"
                  .formatted(
                      pending.job().title(),
                      Disturbances.describe(ran.disturbance()),
                      setAside(ran)));
      progress.expect(1);
      disturbed.add(pending);
    } else {
      end.accept(pending, outcome);
    }
  }

  /** The author should hear of a failure even if it does not count. */
  private static String setAside(JobOutcome.Ran run) {
    if (run instanceof JobOutcome.Finished finished) {
      List<String> refuted = finished.result().record().refutedClaims();
      return refuted.isEmpty() ? "" : ". This run refuted " + ConsoleText.firstFew(refuted);
    }
    return ". This run broke";
  }

  private void again(PendingJob pending) throws InterruptedException {
    context
        .console()
        .info("Running " + pending.job().title() + " alone: its first run was disturbed");
    end.accept(pending, watched(pending, false, logsOf(pending).resolve("alone")));
  }

  private JobOutcome watched(PendingJob pending, boolean overlap, Path logs)
      throws InterruptedException {
    progress.started(pending.job());
    try {
      return launcher.run(runner, pending, overlap, logs);
    } catch (IOException e) {
      return new JobOutcome.NotRun(new JobFailure("could not be run: " + e));
    } finally {
      progress.ended(pending.job());
    }
  }

  private Path logsOf(PendingJob pending) {
    return FileNames.resolve(context.folder().work().resolve("logs"), pending.job().fileName());
  }

  private static List<String> titlesOf(List<PendingJob> pendingJobs) {
    return pendingJobs.stream().map(pending -> pending.job().title()).toList();
  }
}
