package io.labpress.generator.measure.run;

import static java.util.stream.Collectors.joining;

import io.labpress.generator.measure.plan.Job;
import io.labpress.generator.measure.plan.JobFailure;
import io.labpress.generator.measure.plan.JobStatus;
import io.labpress.generator.measure.plan.MeasureContext;
import io.labpress.generator.measure.plan.PendingJob;
import io.labpress.generator.measure.result.Drift;
import io.labpress.generator.measure.result.Result;
import io.labpress.generator.measure.result.ResultJson;
import io.labpress.generator.measure.result.Stored;
import io.labpress.generator.shared.problem.Problems;
import io.labpress.generator.shared.text.ConsoleText;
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
final class RunJudge {
  private final MeasureContext context;
  private final Problems problems;
  private final BiConsumer<Job, Result> onFinished;

  RunJudge(MeasureContext context, Problems problems, BiConsumer<Job, Result> onFinished) {
    this.context = context;
    this.problems = problems;
    this.onFinished = onFinished;
  }

  /** One at a time, so that the lines about one run stay together. */
  synchronized JobStatus keep(PendingJob pending, JobOutcome outcome) {
    try {
      return judge(pending, outcome);
    } catch (IOException e) {
      return fail(pending, new JobFailure("ran, but its result could not be saved: " + e));
    }
  }

  private JobStatus judge(PendingJob pending, JobOutcome outcome) throws IOException {
    if (outcome instanceof JobOutcome.NotRun notRun) {
      return fail(pending, notRun.failure());
    }
    if (outcome instanceof JobOutcome.Broken broken) {
      // Ctrl-C reaches the experiment's JVM too, and says nothing about the experiment.
      if (!isShuttingDown()) {
        distrustLastGood(pending);
      }
      return fail(pending, ranAndFailed("broke: " + broken.cause(), broken));
    }
    var finished = (JobOutcome.Finished) outcome;
    Result result = finished.result();
    onFinished.accept(pending.job(), result);
    if (pending.job().server() == null && !result.record().refutedClaims().isEmpty()) {
      distrustLastGood(pending);
      Path copy = finished.logs().resolve("refuted.json");
      Files.write(copy, ResultJson.bytes(result));
      String what =
          "refuted %s.\nAll that it recorded is in %s."
              .formatted(refutedClaims(result), context.folder().nameOf(copy));
      return fail(pending, ranAndFailed(what, finished));
    }
    store(pending, finished);
    announce(pending, result);
    return JobStatus.of(JobStatus.Kind.MEASURED, result);
  }

  private void store(PendingJob pending, JobOutcome.Finished finished) throws IOException {
    Job job = pending.job();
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
    context.attempts().measured(job);
  }

  /**
   * The mark lies in the result's own file, so it survives a clean and travels with a shard's
   * results. A result of other code needs none: this failure says nothing about it.
   */
  private void distrustLastGood(PendingJob pending) throws IOException {
    if (context.store().read(pending.job().experiment(), pending.job().server())
            instanceof Stored.Found last
        && last.result().code().equals(pending.fingerprint().code())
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

  private JobFailure ranAndFailed(String what, JobOutcome.Ran run) {
    String disturbed =
        run.disturbance().disturbed()
            ? "\nThe run was disturbed: " + Disturbances.describe(run.disturbance()) + "."
            : "";
    return new JobFailure(what + disturbed + "\nLogs: " + context.folder().nameOf(run.logs()));
  }

  private JobStatus fail(PendingJob pending, JobFailure failure) {
    context
        .console()
        .warn(pending.job().title() + " " + failure.what().lines().findFirst().orElse(""));
    context.attempts().failed(pending, failure);
    return failure.end(pending, problems);
  }

  private void announce(PendingJob pending, Result result) {
    String title = pending.job().title();
    String findings =
        result.record().refutedClaims().isEmpty() ? "" : "; it refutes " + refutedClaims(result);
    context
        .console()
        .info("Measured " + title + " in " + ConsoleText.time(result.took()) + findings);
    if (result.disturbance().disturbed()) {
      context
          .console()
          .warn(title + " was disturbed: " + Disturbances.describe(result.disturbance()));
    }
    pending
        .lastGood()
        .map(last -> Drift.between(last.record(), result.record(), pending.cited().citations()))
        .orElse(List.of())
        .forEach(line -> context.console().warn("Drift in " + title + ": " + line));
  }

  private static String refutedClaims(Result result) {
    List<String> names = result.record().refutedClaims();
    return names.stream()
        .map(
            name ->
                result.record().recordings().get(name) instanceof Claim claim
                    ? name + ConsoleText.observed(claim)
                    : name)
        .collect(joining(", ", names.size() == 1 ? "the claim " : "the claims ", ""));
  }
}
