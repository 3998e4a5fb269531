package io.labpress.generator.measure;

import io.labpress.generator.problem.Location;
import io.labpress.generator.problem.Problem;
import io.labpress.generator.problem.Problems;
import java.util.List;

/**
 * Why a job has no result to publish.
 *
 * @param what follows the job's title in the message
 * @param details the compiler's errors, if those are the cause
 */
record Failure(String what, List<Problem> details) {
  Failure(String what) {
    this(what, List.of());
  }

  /** At the first line that cites the experiment. */
  void report(Job job, Demand demand, Problem.Severity severity, Problems problems) {
    List<Location> places =
        demand.citations().stream().map(Demand.Citation::location).sorted().toList();
    List<String> otherFiles = places.stream().map(Location::file).distinct().skip(1).toList();
    String also = otherFiles.isEmpty() ? "" : "\nIt is also cited in " + Words.firstFew(otherFiles);
    problems.add(new Problem(severity, places.get(0), job.title() + " " + what + also));
    for (Problem detail : details) {
      problems.add(new Problem(severity, detail.location(), detail.message()));
    }
  }

  /** Reports it. Where only pinned articles wait, and a good result is kept, it is a warning. */
  Standing end(Task task, Problems problems) {
    boolean harmless = task.demand().pinnedOnly() && task.lastGood().isPresent();
    Problem.Severity severity = harmless ? Problem.Severity.WARNING : Problem.Severity.ERROR;
    report(task.job(), task.demand(), severity, problems);
    return new Standing(harmless ? Standing.Kind.PINNED : Standing.Kind.FAILED, task.lastGood());
  }
}
