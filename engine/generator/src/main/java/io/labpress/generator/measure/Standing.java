package io.labpress.generator.measure;

import io.labpress.generator.result.Result;
import java.util.Optional;

/**
 * How a job has ended.
 *
 * @param good the result that a page may show; after a failure, the last good one
 */
record Standing(Kind kind, Optional<Result> good) {
  enum Kind {
    MEASURED,
    REUSED,
    PINNED,
    FAILED
  }

  static Standing of(Kind kind, Result result) {
    return new Standing(kind, Optional.of(result));
  }
}
