package io.labpress.lab;

/** Code that a build runs and an article cites. It needs a constructor without parameters. */
public interface Experiment {
  /** Measures and records. Any exception breaks the run. */
  void run(Lab lab) throws Exception;
}
