package io.labpress.generator.measure;

import io.labpress.generator.problem.Problems;
import io.labpress.generator.problem.Refusal;
import io.labpress.generator.result.Measured;
import io.labpress.generator.result.Measurements;
import io.labpress.generator.result.Result;
import io.labpress.lab.host.Folders;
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

/** What is stored and what must run. Any thread may ask how far it has got while it runs. */
public final class Plan {
  private final Context context;
  private final Workshop workshop;
  private final List<Demand> demands;
  private final Map<Job, Standing> standings;
  private final Map<Job, Fingerprint> fingerprints = new HashMap<>();
  private final List<Task> tasks;
  private final Map<Job, Result> finished = new ConcurrentHashMap<>();

  Plan(
      Context context,
      Workshop workshop,
      List<Demand> demands,
      Map<Job, Standing> settled,
      List<Task> tasks) {
    this.context = context;
    this.workshop = workshop;
    this.demands = List.copyOf(demands);
    this.standings = new ConcurrentHashMap<>(settled);
    this.tasks = List.copyOf(tasks);
    tasks.forEach(task -> fingerprints.put(task.job(), task.fingerprint()));
  }

  public boolean hasWork() {
    return !waiting().isEmpty();
  }

  /** Whether the other plan's runs include all that this one waits for, with the same code. */
  public boolean isCoveredBy(Plan other) {
    return waiting().stream()
        .allMatch(task -> task.fingerprint().equals(other.fingerprints.get(task.job())));
  }

  public Measurements measurements() {
    var all = new HashMap<String, Measured>();
    demands.forEach(demand -> all.put(demand.experiment(), measuredOf(demand)));
    return new Measurements(all);
  }

  public Totals totals() {
    return new Totals(
        titlesOf(Standing.Kind.MEASURED).size(),
        titlesOf(Standing.Kind.REUSED).size(),
        titlesOf(Standing.Kind.PINNED).size(),
        titlesOf(Standing.Kind.FAILED).size());
  }

  /**
   * Compiles and runs what is missing, and stores each result as it comes. One failure stops no
   * other run.
   *
   * @param afterEach called on some thread when a run has ended, well or badly
   * @throws InterruptedException once the processes of the cancelled runs are gone
   */
  public Measurements run(Problems problems, Runnable afterEach) throws InterruptedException {
    announce("Reused", Standing.Kind.REUSED);
    announce("Pinned to their last good results", Standing.Kind.PINNED);
    try {
      if (hasWork()) {
        var keeper = new Keeper(context, problems, finished::put);
        Scheduler.run(
            context,
            workshop,
            waiting(),
            (task, ending) -> {
              standings.put(task.job(), keeper.keep(task, ending));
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
    demands.stream().filter(Demand::pinnedOnly).forEach(this::warnOfOtherCode);
    return measurements();
  }

  Optional<Result> finishedRunOf(Job job) {
    return Optional.ofNullable(finished.get(job));
  }

  private List<Task> waiting() {
    return tasks.stream().filter(task -> !standings.containsKey(task.job())).toList();
  }

  private Measured measuredOf(Demand demand) {
    var results = new ArrayList<Result>();
    boolean current = true;
    boolean failed = false;
    for (Job job : Job.allOf(demand)) {
      Standing standing = standings.get(job);
      if (standing == null) {
        return new Measured.Pending();
      }
      if (standing.good().isEmpty() && job.server() == null) {
        return new Measured.Failed(Optional.empty());
      }
      standing.good().filter(result -> !isOfOtherCode(job)).ifPresent(results::add);
      failed |= standing.kind() == Standing.Kind.FAILED;
      current &= !failed && standing.kind() != Standing.Kind.PINNED;
    }
    // A pinned page reads the same whether its result was measured by this build or an earlier one.
    var ready =
        new Measured.Ready(
            results.get(0),
            current && !demand.pinnedOnly(),
            List.copyOf(results.subList(1, results.size())));
    return failed ? new Measured.Failed(Optional.of(ready)) : ready;
  }

  /**
   * A further version's result moves on even while the main one fails and keeps its last good
   * result. Side by side, the two would pass a change of code off as a difference between versions.
   */
  private boolean isOfOtherCode(Job job) {
    return Stream.of(job, new Job(job.experiment(), null))
            .flatMap(either -> Stream.ofNullable(standings.get(either)))
            .flatMap(standing -> standing.good().stream())
            .map(Result::code)
            .distinct()
            .count()
        > 1;
  }

  private void warnOfOtherCode(Demand demand) {
    String why = " is left out: other code measured it than the pinned result.";
    Job.allOf(demand).stream()
        .filter(this::isOfOtherCode)
        .forEach(job -> context.console().warn(job.title() + why));
  }

  private List<String> titlesOf(Standing.Kind kind) {
    return standings.entrySet().stream()
        .filter(entry -> entry.getValue().kind() == kind)
        .map(entry -> entry.getKey().title())
        .sorted()
        .toList();
  }

  private void announce(String heading, Standing.Kind kind) {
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
    for (Job job : standings.keySet()) {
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
