package io.labpress.generator.measure;

import static java.util.stream.Collectors.joining;

import io.labpress.generator.problem.Problems;
import io.labpress.generator.result.Result;
import io.labpress.generator.result.ResultJson;
import io.labpress.generator.result.Stored;
import io.labpress.lab.record.Claim;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;

/** Judges each ended run, stores what is good, and says what happened. */
final class Keeper {
  private final Context context;
  private final Problems problems;
  private final BiConsumer<Job, Result> onFinished;

  Keeper(Context context, Problems problems, BiConsumer<Job, Result> onFinished) {
    this.context = context;
    this.problems = problems;
    this.onFinished = onFinished;
  }

  /** One at a time, so that the lines about one run stay together. */
  synchronized Standing keep(Task task, Ending ending) {
    try {
      return judge(task, ending);
    } catch (IOException e) {
      return fail(task, new Failure("ran, but its result could not be saved: " + e));
    }
  }

  private Standing judge(Task task, Ending ending) throws IOException {
    if (ending instanceof Ending.NotRun notRun) {
      return fail(task, notRun.failure());
    }
    if (ending instanceof Ending.Broken broken) {
      // Ctrl-C reaches the experiment's JVM too, and says nothing about the experiment.
      if (!isShuttingDown()) {
        distrustLastGood(task);
      }
      return fail(task, ranAndFailed("broke: " + broken.cause(), broken));
    }
    var finished = (Ending.Finished) ending;
    Result result = finished.result();
    onFinished.accept(task.job(), result);
    if (task.job().server() == null && !result.record().refutedClaims().isEmpty()) {
      distrustLastGood(task);
      Path copy = finished.logs().resolve("refuted.json");
      Files.write(copy, ResultJson.bytes(result));
      String what =
          "refuted %s.\nAll that it recorded is in %s."
              .formatted(refutedClaims(result), context.folder().nameOf(copy));
      return fail(task, ranAndFailed(what, finished));
    }
    store(task, finished);
    announce(task, result);
    return Standing.of(Standing.Kind.MEASURED, result);
  }

  private void store(Task task, Ending.Finished finished) throws IOException {
    Job job = task.job();
    Stored before = context.store().read(job.experiment(), job.server());
    Path file = context.store().fileOf(job.experiment(), job.server());
    if (before instanceof Stored.Newer) {
      throw new IOException(context.resultFileOf(job) + " now has a newer format");
    }
    if (before instanceof Stored.Damaged && Files.isReadable(file)) {
      Files.copy(file, finished.logs().resolve("damaged.json"));
    }
    context.inputs().trustProgramsOf(finished.result().record());
    context.store().write(new Stored.Found(finished.result(), Optional.empty()));
    context.history().measured(job);
  }

  /**
   * The mark lies in the result's own file, so it survives a clean and travels with a shard's
   * results. A result of other code needs none: this failure says nothing about it.
   */
  private void distrustLastGood(Task task) throws IOException {
    if (context.store().read(task.job().experiment(), task.job().server())
            instanceof Stored.Found last
        && last.result().code().equals(task.fingerprint().code())
        && context.inputs().dataChange(last.result().record()).isEmpty()) {
      Instant now = Instant.now().truncatedTo(ChronoUnit.SECONDS);
      context.store().write(new Stored.Found(last.result(), Optional.of(now)));
    }
  }

  private static boolean isShuttingDown() {
    try {
      return Runtime.getRuntime().removeShutdownHook(new Thread());
    } catch (IllegalStateException shutdownInProgress) {
      return true;
    }
  }

  private Failure ranAndFailed(String what, Ending.Ran run) {
    String disturbed =
        run.disturbance().disturbed()
            ? "\nThe run was disturbed: " + Disturbances.describe(run.disturbance()) + "."
            : "";
    return new Failure(what + disturbed + "\nLogs: " + context.folder().nameOf(run.logs()));
  }

  private Standing fail(Task task, Failure failure) {
    context
        .console()
        .warn(task.job().title() + " " + failure.what().lines().findFirst().orElse(""));
    context.history().failed(task, failure);
    return failure.end(task, problems);
  }

  private void announce(Task task, Result result) {
    String title = task.job().title();
    String findings =
        result.record().refutedClaims().isEmpty() ? "" : "; it refutes " + refutedClaims(result);
    context.console().info("Measured " + title + " in " + Words.time(result.took()) + findings);
    if (result.disturbance().disturbed()) {
      context
          .console()
          .warn(title + " was disturbed: " + Disturbances.describe(result.disturbance()));
    }
    task.lastGood()
        .map(last -> Drift.between(last.record(), result.record(), task.demand().citations()))
        .orElse(List.of())
        .forEach(line -> context.console().warn("Drift in " + title + ": " + line));
  }

  private static String refutedClaims(Result result) {
    List<String> names = result.record().refutedClaims();
    return names.stream()
        .map(
            name ->
                result.record().recordings().get(name) instanceof Claim claim
                    ? name + Words.observed(claim)
                    : name)
        .collect(joining(", ", names.size() == 1 ? "the claim " : "the claims ", ""));
  }
}
