package io.labpress.generator.check.citation;

import io.labpress.generator.shared.problem.Location;
import java.util.List;

/**
 * What the articles need of one experiment.
 *
 * @param experiment the qualified class name
 * @param citations at least one
 * @param pinnedOnly whether every citing article is pinned, so that its last good result will do
 * @param otherVersions further servers to run it against, each as {@code group:artifact:version}
 */
public record CitedExperiment(
    String experiment, List<Citation> citations, boolean pinnedOnly, List<String> otherVersions) {
  /**
   * One reference to what the experiment recorded.
   *
   * @param name what follows the class, such as {@code latency.median}; empty for its whole output
   */
  public record Citation(Location location, String name) {}
}
