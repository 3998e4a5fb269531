package io.labpress.generator.measure.result;

import java.util.List;
import java.util.Optional;

/** What the build has for one cited experiment. */
public sealed interface Measured {
  /**
   * A result to publish.
   *
   * @param current false where only pinned articles cite it and it was not checked again
   * @param otherVersions results on further server versions, in the order that the author named
   *     them
   */
  record Ready(Result result, boolean current, List<Result> otherVersions) implements Measured {}

  /** Still running. Only the preview sees this. */
  record Pending() implements Measured {}

  /**
   * Broken or refuted, and already reported.
   *
   * @param lastGood what a pinned article may still show
   */
  record Failed(Optional<Ready> lastGood) implements Measured {}
}
