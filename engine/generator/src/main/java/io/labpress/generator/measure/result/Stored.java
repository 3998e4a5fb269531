package io.labpress.generator.measure.result;

import java.time.Instant;
import java.util.Optional;

/** What the results folder holds for one experiment on one server version. */
public sealed interface Stored {
  /**
   * The last good result.
   *
   * @param failedLaterAt when the same code broke or was refuted since; then only a pinned article
   *     may show it
   */
  record Found(Result result, Optional<Instant> failedLaterAt) implements Stored {}

  /** No file. */
  record Missing() implements Stored {}

  /** A file that cannot be trusted. */
  record Damaged(String why) implements Stored {}

  /** A file written by a later Labpress. */
  record Newer(long format) implements Stored {}
}
