package io.labpress.generator.pipeline;

import io.labpress.generator.problem.Console;
import io.labpress.generator.problem.Problem;
import io.labpress.generator.problem.Problems;
import io.labpress.generator.problem.Refusal;
import java.util.List;

/** Tells the console what a command found wrong. */
public final class Report {
  private Report() {}

  public static void print(List<Problem> problems, Console console) {
    for (Problem problem : problems) {
      if (problem.isError()) {
        console.error(problem.describe());
      } else {
        console.warn(problem.describe());
      }
    }
  }

  /** Prints the problems and gives the exception that ends the command. */
  public static Refusal failure(Problems problems, Console console, String consequence) {
    List<Problem> all = problems.inReadingOrder();
    print(all, console);
    long errors = all.stream().filter(Problem::isError).count();
    return new Refusal(
        errors + (errors == 1 ? " error" : " errors") + ", listed above. " + consequence);
  }
}
