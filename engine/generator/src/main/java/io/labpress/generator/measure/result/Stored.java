package io.labpress.generator.measure.result;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** What a file of the results folder holds. */
public sealed interface Stored {
  /**
   * A run.
   *
   * @param failedLaterAt format 1's mark that the same code broke or was refuted since
   */
  record Found(Result result, @Nullable Instant failedLaterAt) implements Stored {}

  /** A file that cannot be trusted. */
  record Damaged(String why) implements Stored {}

  /** A file written by a later Labpress. */
  record Newer(long format) implements Stored {}
}
