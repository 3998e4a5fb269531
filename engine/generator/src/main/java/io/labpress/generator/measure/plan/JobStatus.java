package io.labpress.generator.measure.plan;

/** How a job has ended. */
public enum JobStatus {
  MEASURED,
  REUSED,
  /** Only pinned articles cite it, so today's code needs no run. */
  PINNED,
  FAILED
}
