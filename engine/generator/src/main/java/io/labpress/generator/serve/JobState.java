package io.labpress.generator.serve;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.labpress.generator.measure.plan.Job;
import java.io.IOException;
import java.time.Duration;
import java.util.List;

/**
 * What a job without a result is doing, as {@code panel.js} reads it.
 *
 * @param name as the console and the placeholders give it
 * @param seconds for how long it has been running
 */
record JobState(String experiment, String name, Phase state, long seconds, boolean mayRetry) {
  enum Phase {
    /** Another process holds the blog's lock. */
    LOCKED,
    QUEUED,
    RUNNING,
    FAILED
  }

  private static final ObjectMapper JSON = new ObjectMapper();

  static byte[] jsonOf(List<JobState> states) throws IOException {
    return JSON.writeValueAsBytes(states);
  }

  static JobState waiting(Job job, boolean locked) {
    return new JobState(
        job.experiment(), job.title(), locked ? Phase.LOCKED : Phase.QUEUED, 0, false);
  }

  static JobState running(Job job, Duration soFar) {
    return new JobState(job.experiment(), job.title(), Phase.RUNNING, soFar.toSeconds(), false);
  }

  static JobState failed(Job job, boolean mayRetry) {
    return new JobState(job.experiment(), job.title(), Phase.FAILED, 0, mayRetry);
  }
}
