package io.labpress.generator.measure.result;

import io.labpress.lab.record.RunRecord;

/** How a run ended. */
public enum RunOutcome {
  /** It ran to its end, and refuted no claim. */
  HELD,
  REFUTED,
  /** It threw, exited or ran out of time, and has no recordings. */
  BROKEN;

  public static RunOutcome of(RunRecord record) {
    return record.refutedClaims().isEmpty() ? HELD : REFUTED;
  }
}
