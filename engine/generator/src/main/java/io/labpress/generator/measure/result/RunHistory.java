package io.labpress.generator.measure.result;

import io.labpress.generator.read.code.CodeIndex;
import java.util.List;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Function;

/** The runs of one experiment on one server version, seen from a run that a page shows. */
public final class RunHistory {
  private final RunSummary shown;
  private final List<RunSummary> runs;
  private final List<RunSummary> like;
  private final Function<RunSummary, Result> reader;
  private final CodeIndex code;

  /** In how many of the like runs that checked a claim it held. */
  public record Tally(int held, int of) {}

  /** The runs come oldest first, with the shown one among them. */
  public RunHistory(
      RunSummary shown,
      List<RunSummary> runs,
      Function<RunSummary, Result> reader,
      CodeIndex code) {
    this.shown = shown;
    this.runs = runs;
    this.like = runs.stream().filter(shown::isLike).toList();
    this.reader = reader;
    this.code = code;
  }

  /** Of runs that are all in memory. */
  public static RunHistory of(Result shown, List<Result> all, CodeIndex code) {
    var byId = new TreeMap<String, Result>(RunIds.OLDEST_FIRST);
    all.forEach(run -> byId.put(run.id(), run));
    byId.put(shown.id(), shown);
    return new RunHistory(
        RunSummary.of(shown, null),
        byId.values().stream().map(run -> RunSummary.of(run, null)).toList(),
        run -> Objects.requireNonNull(byId.get(run.id())),
        code);
  }

  /** Oldest first. There may be thousands. */
  public List<RunSummary> runs() {
    return runs;
  }

  public boolean isOfSameCode(RunSummary run) {
    return shown.hasSameCodeAs(run);
  }

  public boolean isLike(RunSummary run) {
    return shown.isLike(run);
  }

  public Tally tallyOf(String claim) {
    int held = 0;
    int checked = 0;
    for (RunSummary run : like) {
      Boolean outcome = run.claims().get(claim);
      checked += outcome == null ? 0 : 1;
      held += outcome != null && outcome ? 1 : 0;
    }
    return new Tally(held, checked);
  }

  /** The like runs that refuted any claim, oldest first. */
  public List<RunSummary> counterexamples() {
    return like.stream().filter(run -> run.outcome() == RunOutcome.REFUTED).toList();
  }

  /** Whether a counterexample stands that no known disturbance excuses. */
  public boolean isRefuted() {
    return counterexamples().stream().anyMatch(run -> !run.disturbance().disturbed());
  }

  /** Reads a like run whole. Of any other, only the summary may be published. */
  public ShownRun open(RunSummary run) {
    if (!isLike(run)) {
      throw new IllegalArgumentException(run.id() + " is not like " + shown.id());
    }
    Result result = reader.apply(run);
    return new ShownRun(result, ShownSource.allOf(result, code), this);
  }
}
