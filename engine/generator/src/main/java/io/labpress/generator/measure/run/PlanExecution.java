package io.labpress.generator.measure.run;

import io.labpress.generator.check.citation.CitedExperiment;
import io.labpress.generator.measure.plan.Fingerprint;
import io.labpress.generator.measure.plan.Job;
import io.labpress.generator.measure.plan.JobStatus;
import io.labpress.generator.measure.plan.MeasureContext;
import io.labpress.generator.measure.plan.PendingJob;
import io.labpress.generator.measure.plan.Plan;
import io.labpress.generator.measure.plan.Shard;
import io.labpress.generator.measure.result.Measured;
import io.labpress.generator.measure.result.Measurements;
import io.labpress.generator.measure.result.Result;
import io.labpress.generator.shared.problem.Problems;
import io.labpress.generator.shared.problem.Refusal;
import io.labpress.lab.internal.host.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Carries out a plan. Any thread may ask how far it has got while it runs. */
public final class PlanExecution {
  private final MeasureContext context;
  private final ExperimentLauncher launcher;
  private final List<CitedExperiment> citedExperiments;
  private final Map<Job, JobStatus> statuses;
  private final Map<Job, Fingerprint> fingerprints = new HashMap<>();
  private final List<PendingJob> pendingJobs;
  private final Map<Job, Result> finished = new ConcurrentHashMap<>();

  public PlanExecution(MeasureContext context, Plan plan) {
    this.context = context;
    this.launcher = new ExperimentLauncher(context, plan.code(), plan.classPaths());
    this.citedExperiments = List.copyOf(plan.experiments());
    this.statuses = new ConcurrentHashMap<>(plan.settled());
    this.pendingJobs = List.copyOf(plan.pending());
    pendingJobs.forEach(pending -> fingerprints.put(pending.job(), pending.fingerprint()));
  }

  public boolean hasWork() {
    return !waiting().isEmpty();
  }

  /** Whether the other plan's runs include all that this one waits for, with the same code. */
  public boolean isCoveredBy(PlanExecution other) {
    return waiting().stream()
        .allMatch(pending -> pending.fingerprint().equals(other.fingerprints.get(pending.job())));
  }

  public Measurements measurements() {
    var all = new HashMap<String, Measured>();
    citedExperiments.forEach(cited -> all.put(cited.experiment(), measuredOf(cited)));
    return new Measurements(all);
  }

  public Totals totals() {
    return new Totals(
        titlesOf(JobStatus.Kind.MEASURED).size(),
        titlesOf(JobStatus.Kind.REUSED).size(),
        titlesOf(JobStatus.Kind.PINNED).size(),
        titlesOf(JobStatus.Kind.FAILED).size());
  }

  /**
   * Compiles and runs what is missing, and stores each result as it comes. One failure stops no
   * other run.
   *
   * @param afterEach called on some thread when a run has ended, well or badly
   * @throws InterruptedException once the processes of the cancelled runs are gone
   */
  public Measurements run(Problems problems, Runnable afterEach) throws InterruptedException {
    announce("Reused", JobStatus.Kind.REUSED);
    announce("Pinned to their last good results", JobStatus.Kind.PINNED);
    try {
      if (hasWork()) {
        var judge = new RunJudge(context, problems, finished::put);
        Scheduler.run(
            context,
            launcher,
            waiting(),
            (pending, outcome) -> {
              statuses.put(pending.job(), judge.keep(pending, outcome));
              afterEach.run();
            });
      }
      if (context.options().shard().isPresent()) {
        exportShare(context.options().shard().get());
      }
    } catch (IOException e) {
      if (Thread.interrupted()) {
        throw new InterruptedException();
      }
      throw new Refusal("Cannot write to %s: %s".formatted(context.folder().work(), e));
    }
    citedExperiments.stream().filter(CitedExperiment::pinnedOnly).forEach(this::warnOfOtherCode);
    return measurements();
  }

  public Optional<Result> finishedRunOf(Job job) {
    return Optional.ofNullable(finished.get(job));
  }

  private List<PendingJob> waiting() {
    return pendingJobs.stream().filter(pending -> !statuses.containsKey(pending.job())).toList();
  }

  private Measured measuredOf(CitedExperiment cited) {
    var results = new ArrayList<Result>();
    boolean current = true;
    boolean failed = false;
    for (Job job : Job.allOf(cited)) {
      JobStatus status = statuses.get(job);
      if (status == null) {
        return new Measured.Pending();
      }
      if (status.good().isEmpty() && job.server() == null) {
        return new Measured.Failed(Optional.empty());
      }
      status.good().filter(result -> !isOfOtherCode(job)).ifPresent(results::add);
      failed |= status.kind() == JobStatus.Kind.FAILED;
      current &= !failed && status.kind() != JobStatus.Kind.PINNED;
    }
    // A pinned page reads the same whether its result was measured by this build or an earlier one.
    var ready =
        new Measured.Ready(
            results.get(0),
            current && !cited.pinnedOnly(),
            List.copyOf(results.subList(1, results.size())));
    return failed ? new Measured.Failed(Optional.of(ready)) : ready;
  }

  /**
   * A further version's result moves on even while the main one fails and keeps its last good
   * result. Side by side, the two would pass a change of code off as a difference between versions.
   */
  private boolean isOfOtherCode(Job job) {
    return Stream.of(job, new Job(job.experiment(), null))
            .flatMap(either -> Stream.ofNullable(statuses.get(either)))
            .flatMap(status -> status.good().stream())
            .map(Result::code)
            .distinct()
            .count()
        > 1;
  }

  private void warnOfOtherCode(CitedExperiment cited) {
    String why = " is left out: other code measured it than the pinned result.";
    Job.allOf(cited).stream()
        .filter(this::isOfOtherCode)
        .forEach(job -> context.console().warn(job.title() + why));
  }

  private List<String> titlesOf(JobStatus.Kind kind) {
    return statuses.entrySet().stream()
        .filter(entry -> entry.getValue().kind() == kind)
        .map(entry -> entry.getKey().title())
        .sorted()
        .toList();
  }

  private void announce(String heading, JobStatus.Kind kind) {
    List<String> titles = titlesOf(kind);
    if (!titles.isEmpty()) {
      context.console().info(heading + ": " + String.join(", ", titles));
    }
  }

  /** Apart from results/, whose old files of other shares would overwrite new ones in a merge. */
  private void exportShare(Shard shard) throws IOException {
    Path share = context.folder().work().resolve("share");
    Folders.delete(share);
    Files.createDirectories(share);
    for (Job job : statuses.keySet()) {
      Path file = context.store().fileOf(job.experiment(), job.server());
      if (Files.exists(file)) {
        Files.copy(file, share.resolve(file.getFileName()));
      }
    }
    context
        .console()
        .info("The results of share %s are in %s".formatted(shard, context.folder().nameOf(share)));
  }
}
