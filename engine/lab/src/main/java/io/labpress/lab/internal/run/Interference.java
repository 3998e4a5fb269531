package io.labpress.lab.internal.run;

import java.time.Duration;

/**
 * What else happened on the machine during a run.
 *
 * @param totalPause the sum of all stalls over 20 ms of the experiment's JVM, without its own
 *     collections
 * @param otherCores CPU time of processes outside the build, divided by the run's length; NaN where
 *     the system does not tell
 */
public record Interference(Duration longestPause, Duration totalPause, double otherCores) {}
