package io.labpress.lab;

/** Code that may throw anything. */
@FunctionalInterface
public interface Task {
  /** Does the work. */
  void run() throws Exception;

  /** A task that takes something. */
  @FunctionalInterface
  interface With<A> {
    /** Does the work. */
    void run(A argument) throws Exception;
  }

  /** A task that takes something and has a result. */
  @FunctionalInterface
  interface Mapping<A, R> {
    /** Does the work. */
    R apply(A argument) throws Exception;
  }

  /** One scenario: it gets a lab of its own and the case to try. */
  @FunctionalInterface
  interface Scenario<A, R> {
    /** Does the work. */
    R run(Lab lab, A argument) throws Exception;
  }
}
