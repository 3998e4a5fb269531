package io.labpress.generator.measure;

import io.labpress.generator.problem.Location;
import java.util.List;

/**
 * What the articles need of one experiment.
 *
 * @param experiment the qualified class name
 * @param citations where articles cite its recordings
 * @param pinnedOnly whether every citing article is pinned, so that its last good result will do
 * @param otherVersions further servers to run it against, each as {@code group:artifact:version}
 */
public record Demand(
    String experiment, List<Location> citations, boolean pinnedOnly, List<String> otherVersions) {}
