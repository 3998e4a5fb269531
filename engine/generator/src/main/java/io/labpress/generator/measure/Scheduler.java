package io.labpress.generator.measure;

import io.labpress.generator.folder.FileNames;
import io.labpress.generator.result.Result;
import io.labpress.lab.run.Runner;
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

/** Runs tasks: first together those that may share the machine, then the others one by one. */
final class Scheduler {
  private final Context context;
  private final Workshop workshop;
  private final Runner runner;
  private final BiConsumer<Task, Ending> end;
  private final Progress progress;
  private final Queue<Task> disturbed = new ConcurrentLinkedQueue<>();

  private Scheduler(
      Context context, Workshop workshop, Runner runner, BiConsumer<Task, Ending> end) {
    this.context = context;
    this.workshop = workshop;
    this.runner = runner;
    this.end = end;
    progress = new Progress(context.console());
  }

  static void run(
      Context context, Workshop workshop, List<Task> tasks, BiConsumer<Task, Ending> end)
      throws IOException, InterruptedException {
    context.console().info("Compiling for " + Words.firstFew(titlesOf(tasks)));
    List<Workshop.Built> built = workshop.build(tasks, end);
    if (built.isEmpty()) {
      return;
    }
    try (Runner runner = Runner.open(context.options().jobs().orElse(0))) {
      new Scheduler(context, workshop, runner, end).run(built);
    }
  }

  private void run(List<Workshop.Built> built) throws InterruptedException {
    int capacity = runner.capacity();
    var waiting = new ArrayDeque<Task>();
    var alone = new ArrayList<Crew.Work>();
    for (Workshop.Built next : built.stream().sorted(longestFirst()).toList()) {
      if (next.sideBySide() && capacity > 1) {
        waiting.add(next.task());
      } else {
        alone.add(() -> first(next.task(), false));
      }
    }
    List<Crew.Work> together =
        Collections.nCopies(waiting.size(), () -> first(inTurn(waiting), true));
    progress.expect(built.size());
    Crew.run(together, capacity, progress::report);
    disturbed.forEach(task -> alone.add(() -> again(task)));
    Crew.run(alone, 1, progress::report);
  }

  /** Whichever thread gets the next turn takes the next task, so they start in order. */
  private synchronized Task inTurn(Queue<Task> waiting) throws InterruptedException {
    runner.awaitTurn();
    return waiting.remove();
  }

  private static Comparator<Workshop.Built> longestFirst() {
    Comparator<Workshop.Built> byLength =
        Comparator.<Workshop.Built, Duration>comparing(
            built -> built.task().lastGood().map(Result::took).orElse(built.expected()));
    return byLength.reversed().thenComparing(built -> built.task().job().fileName());
  }

  private void first(Task task, boolean overlap) throws InterruptedException {
    String how = overlap ? " side by side: " : " alone: ";
    context.console().info("Running " + task.job().title() + how + task.reason());
    Ending ending = watched(task, overlap, logsOf(task));
    // The decision never looks at the claims, and the second run counts whatever it finds.
    if (overlap && ending instanceof Ending.Ran ran && ran.disturbance().disturbed()) {
      context
          .console()
          .info(
              "%s was disturbed and will be repeated alone: %s%s"
                  .formatted(
                      task.job().title(), Disturbances.describe(ran.disturbance()), setAside(ran)));
      progress.expect(1);
      disturbed.add(task);
    } else {
      end.accept(task, ending);
    }
  }

  /** The author should hear of a failure even if it does not count. */
  private static String setAside(Ending.Ran run) {
    if (run instanceof Ending.Finished finished) {
      List<String> refuted = finished.result().record().refutedClaims();
      return refuted.isEmpty() ? "" : ". This run refuted " + Words.firstFew(refuted);
    }
    return ". This run broke";
  }

  private void again(Task task) throws InterruptedException {
    context.console().info("Running " + task.job().title() + " alone: its first run was disturbed");
    end.accept(task, watched(task, false, logsOf(task).resolve("alone")));
  }

  private Ending watched(Task task, boolean overlap, Path logs) throws InterruptedException {
    progress.started(task.job());
    try {
      return workshop.run(runner, task, overlap, logs);
    } catch (IOException e) {
      return new Ending.NotRun(new Failure("could not be run: " + e));
    } finally {
      progress.ended(task.job());
    }
  }

  private Path logsOf(Task task) {
    return FileNames.resolve(context.folder().work().resolve("logs"), task.job().fileName());
  }

  private static List<String> titlesOf(List<Task> tasks) {
    return tasks.stream().map(task -> task.job().title()).toList();
  }
}
