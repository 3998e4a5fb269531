package io.labpress.generator.shared.problem;

import java.util.List;

/** Tells the console what a command found wrong. */
public final class ProblemPrinter {
  private ProblemPrinter() {}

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
