package io.labpress.generator.measure;

import io.labpress.generator.code.CodeIndex;
import io.labpress.generator.code.SourceFile;
import io.labpress.generator.problem.Location;
import io.labpress.generator.problem.Problem;
import io.labpress.generator.problem.Problems;
import io.labpress.generator.problem.Refusal;
import io.labpress.generator.result.Result;
import io.labpress.generator.result.ResultJson;
import io.labpress.generator.result.Stored;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Decides for each job whether its stored result will do. It compiles and runs nothing. */
final class Planner {
  private final Context context;
  private final CodeIndex code;
  private final ClassPaths classPaths;
  private final Fingerprinter fingerprinter;
  private final Set<String> forced;
  private final Problems problems;
  private final Map<Job, Standing> settled = new HashMap<>();
  private final List<Task> tasks = new ArrayList<>();

  /** The forced experiments run whatever is stored. */
  Planner(Context context, CodeIndex code, Set<String> forced, Problems problems) {
    this.context = context;
    this.code = code;
    this.forced = forced;
    this.problems = problems;
    classPaths = new ClassPaths(context.dependencies(), context.jars());
    fingerprinter = new Fingerprinter(code, classPaths, context.dependencies().release());
  }

  Plan plan(List<Demand> demands) {
    for (Demand demand : demands) {
      List<SourceFile> sources = fingerprinter.sourcesOf(demand.experiment());
      Job.allOf(demand).forEach(job -> decide(job, demand, sources));
    }
    return new Plan(context, new Workshop(context, code, classPaths), demands, settled, tasks);
  }

  private void decide(Job job, Demand demand, List<SourceFile> sources) {
    Stored stored = context.store().read(job.experiment(), job.server());
    boolean isForced = forced.contains(job.experiment()) && !context.history().hasMeasured(job);
    Optional<Result> last =
        stored instanceof Stored.Found found ? Optional.of(found.result()) : Optional.empty();
    if (stored instanceof Stored.Newer newer) {
      refuseNewer(job, newer);
    } else if (demand.pinnedOnly() && last.isPresent() && !isForced) {
      settled.put(job, new Standing(Standing.Kind.PINNED, last));
    } else if (context.options().frozen()) {
      decideFrozen(job, demand, unfit(stored, sources), last);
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
      decideLive(job, demand, sources, reason, last);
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

  private void decideFrozen(Job job, Demand demand, Optional<String> unfit, Optional<Result> last) {
    if (unfit.isEmpty()) {
      settled.put(job, new Standing(Standing.Kind.REUSED, last));
      return;
    }
    String what =
        "must be measured, because %s, but -Dsite.frozen runs nothing.\nBuild without it, or copy in a current %s."
            .formatted(unfit.get(), context.resultFileOf(job));
    fail(job, demand, what, last);
  }

  private void decideLive(
      Job job,
      Demand demand,
      List<SourceFile> sources,
      Optional<String> knownReason,
      Optional<Result> last) {
    Result.Environment now;
    try {
      now = fingerprinter.environment(job);
    } catch (Refusal unresolved) {
      fail(job, demand, "cannot run: " + unresolved.getMessage(), last);
      return;
    }
    Optional<String> reason =
        knownReason
            .or(() -> last.flatMap(then -> Fingerprint.environmentChange(then.environment(), now)))
            .or(() -> last.flatMap(then -> context.inputs().programChange(then.record(), sources)));
    if (reason.isEmpty()) {
      settled.put(job, new Standing(Standing.Kind.REUSED, last));
      return;
    }
    var fingerprint = new Fingerprint(fingerprinter.codeKey(sources), now);
    var task = new Task(job, demand, reason.get(), fingerprint, sources, last);
    context
        .history()
        .failureOf(task)
        .ifPresentOrElse(
            failure -> settled.put(job, failure.end(task, problems)), () -> tasks.add(task));
  }

  private void fail(Job job, Demand demand, String what, Optional<Result> last) {
    new Failure(what).report(job, demand, Problem.Severity.ERROR, problems);
    settled.put(job, new Standing(Standing.Kind.FAILED, last));
  }

  private void refuseNewer(Job job, Stored.Newer newer) {
    problems.error(
        Location.wholeFile(context.resultFileOf(job)),
        ("This result has format %s, and this Labpress reads up to format %s. It was left as it is."
                + " Upgrade Labpress, or move the file away to measure again.")
            .formatted(newer.format(), ResultJson.FORMAT));
    settled.put(job, new Standing(Standing.Kind.FAILED, Optional.empty()));
  }
}
