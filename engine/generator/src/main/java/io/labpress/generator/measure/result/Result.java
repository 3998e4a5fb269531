package io.labpress.generator.measure.result;

import io.labpress.lab.record.RunRecord;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One stored run of one experiment.
 *
 * @param experiment the qualified class name
 * @param server the Maven coordinates of a further server version; null on the blog's main version
 */
public record Result(
    String experiment,
    @Nullable String server,
    CodeKey code,
    Environment environment,
    Instant measuredAt,
    Duration took,
    Disturbance disturbance,
    RunRecord record) {
  /**
   * Digests of what the experiment can reach, kept apart so that the console can say what changed.
   */
  public record CodeKey(List<SourceDigest> sources, String resources, String dependencies) {}

  /** One reachable source file, without its comments and layout. */
  public record SourceDigest(String file, String digest) {}

  /**
   * The machine that measured. It names no host, user or path.
   *
   * @param lab the version of Labpress
   * @param libraries a digest of Labpress's own classes and of a further server version's jars
   */
  public record Environment(
      String os, String architecture, int cpus, String jdk, String lab, String libraries) {}

  /**
   * What else happened on the machine meanwhile.
   *
   * @param otherCores CPU time of processes outside the build, divided by the run's length; null
   *     where the system did not tell
   */
  public record Disturbance(
      Duration longestPause,
      Duration totalPause,
      @Nullable Double otherCores,
      boolean overlapped,
      boolean disturbed) {}
}
