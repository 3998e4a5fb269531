package io.labpress.generator.measure.plan;

import io.labpress.generator.check.citation.CitedExperiment;
import io.labpress.generator.measure.result.Result;
import io.labpress.generator.measure.result.ResultJson;
import io.labpress.generator.measure.result.Stored;
import io.labpress.generator.read.code.CodeIndex;
import io.labpress.generator.read.code.SourceFile;
import io.labpress.generator.shared.problem.Location;
import io.labpress.generator.shared.problem.Problem;
import io.labpress.generator.shared.problem.Problems;
import io.labpress.generator.shared.problem.Refusal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Decides for each job whether its stored result will do. It compiles and runs nothing. */
public final class Planner {
  private final MeasureContext context;
  private final CodeIndex code;
  private final ClassPaths classPaths;
  private final Fingerprinter fingerprinter;
  private final Set<String> forced;
  private final Problems problems;
  private final Map<Job, JobStatus> settled = new HashMap<>();
  private final List<PendingJob> pendingJobs = new ArrayList<>();

  /** The forced experiments run whatever is stored. */
  public Planner(MeasureContext context, CodeIndex code, Set<String> forced, Problems problems) {
    this.context = context;
    this.code = code;
    this.forced = forced;
    this.problems = problems;
    classPaths = new ClassPaths(context.dependencies(), context.jars());
    fingerprinter = new Fingerprinter(code, classPaths, context.dependencies().release());
  }

  public Plan plan(List<CitedExperiment> citedExperiments) {
    for (CitedExperiment cited : citedExperiments) {
      List<SourceFile> sources = fingerprinter.sourcesOf(cited.experiment());
      Job.allOf(cited).forEach(job -> decide(job, cited, sources));
    }
    return new Plan(code, classPaths, citedExperiments, settled, pendingJobs);
  }

  private void decide(Job job, CitedExperiment cited, List<SourceFile> sources) {
    Stored stored = context.store().read(job.experiment(), job.server());
    boolean isForced = forced.contains(job.experiment()) && !context.attempts().hasMeasured(job);
    Optional<Result> last =
        stored instanceof Stored.Found found ? Optional.of(found.result()) : Optional.empty();
    if (stored instanceof Stored.Newer newer) {
      refuseNewer(job, newer);
    } else if (cited.pinnedOnly() && last.isPresent() && !isForced) {
      settled.put(job, new JobStatus(JobStatus.Kind.PINNED, last));
    } else if (context.options().frozen()) {
      decideFrozen(job, cited, unfit(stored, sources), last);
    } else {
      if (stored instanceof Stored.Damaged damaged) {
        problems.warning(
            Location.wholeFile(context.resultFileOf(job)),
            "This result is damaged: " + damaged.why() + ". It is measured again.");
      }
      Optional<String> reason = unfit(stored, sources);
      if (isForced) {
        reason = reason.or(() -> Optional.of("you asked for it"));
      }
      decideLive(job, cited, sources, reason, last);
    }
  }

  /** Why what is stored does not describe today's code, on any machine. */
  private Optional<String> unfit(Stored stored, List<SourceFile> sources) {
    if (!(stored instanceof Stored.Found found)) {
      return Optional.of(
          stored instanceof Stored.Damaged damaged
              ? "its stored result is damaged: " + damaged.why()
              : "it has no stored result");
    }
    return Fingerprint.codeChange(found.result().code(), fingerprinter.codeKey(sources))
        .or(() -> context.inputs().dataChange(found.result().record()))
        .or(() -> found.failedLaterAt().map(time -> "its last run failed, at " + time));
  }

  private void decideFrozen(
      Job job, CitedExperiment cited, Optional<String> unfit, Optional<Result> last) {
    if (unfit.isEmpty()) {
      settled.put(job, new JobStatus(JobStatus.Kind.REUSED, last));
      return;
    }
    String what =
        "must be measured, because %s, but -Dsite.frozen runs nothing.\nBuild without it, or copy in a current %s."
            .formatted(unfit.get(), context.resultFileOf(job));
    fail(job, cited, what, last);
  }

  private void decideLive(
      Job job,
      CitedExperiment cited,
      List<SourceFile> sources,
      Optional<String> knownReason,
      Optional<Result> last) {
    Result.Environment now;
    try {
      now = fingerprinter.environment(job);
    } catch (Refusal unresolved) {
      fail(job, cited, "cannot run: " + unresolved.getMessage(), last);
      return;
    }
    Optional<String> reason =
        knownReason
            .or(() -> last.flatMap(then -> Fingerprint.environmentChange(then.environment(), now)))
            .or(() -> last.flatMap(then -> context.inputs().programChange(then.record(), sources)));
    if (reason.isEmpty()) {
      settled.put(job, new JobStatus(JobStatus.Kind.REUSED, last));
      return;
    }
    var fingerprint = new Fingerprint(fingerprinter.codeKey(sources), now);
    var pending = new PendingJob(job, cited, reason.get(), fingerprint, sources, last);
    context
        .attempts()
        .failureOf(pending)
        .ifPresentOrElse(
            failure -> settled.put(job, failure.end(pending, problems)),
            () -> pendingJobs.add(pending));
  }

  private void fail(Job job, CitedExperiment cited, String what, Optional<Result> last) {
    new JobFailure(what).report(job, cited, Problem.Severity.ERROR, problems);
    settled.put(job, new JobStatus(JobStatus.Kind.FAILED, last));
  }

  private void refuseNewer(Job job, Stored.Newer newer) {
    problems.error(
        Location.wholeFile(context.resultFileOf(job)),
        ("This result has format %s, and this Labpress reads up to format %s. It was left as it is."
                + " Upgrade Labpress, or move the file away to measure again.")
            .formatted(newer.format(), ResultJson.FORMAT));
    settled.put(job, new JobStatus(JobStatus.Kind.FAILED, Optional.empty()));
  }
}
