package io.labpress.generator.measure.plan;

import io.labpress.generator.measure.result.Result;
import java.util.Optional;

/**
 * How a job has ended.
 *
 * @param good the result that a page may show; after a failure, the last good one
 */
public record JobStatus(Kind kind, Optional<Result> good) {
  public enum Kind {
    MEASURED,
    REUSED,
    PINNED,
    FAILED
  }

  public static JobStatus of(Kind kind, Result result) {
    return new JobStatus(kind, Optional.of(result));
  }
}
