package io.labpress.generator.measure.run;

import io.labpress.generator.measure.plan.Job;
import java.io.IOException;
import java.time.Duration;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The jobs of a plan that are running. Another thread may drop any job, which spares the rest. */
final class RunningJobs {
  /** A job's run, which an interrupt ends. */
  interface Run {
    JobOutcome run() throws IOException, InterruptedException;
  }

  private record Started(Thread thread, long nanos) {}

  private final Map<Job, Started> started = new HashMap<>();
  private final Set<Job> begun = new HashSet<>();
  private final Set<Job> dropped = new HashSet<>();

  /** Empty if the job is dropped before it has an outcome. */
  Optional<JobOutcome> run(Job job, Run run) throws IOException, InterruptedException {
    if (!begin(job)) {
      return Optional.empty();
    }
    try {
      return Optional.of(run.run());
    } catch (IOException | InterruptedException e) {
      if (!isDropped(job)) {
        throw e;
      }
      return Optional.empty();
    } finally {
      end(job);
    }
  }

  private synchronized boolean begin(Job job) {
    if (dropped.contains(job)) {
      return false;
    }
    begun.add(job);
    started.put(job, new Started(Thread.currentThread(), System.nanoTime()));
    return true;
  }

  private synchronized void end(Job job) {
    started.remove(job);
    if (dropped.contains(job)) {
      // The interrupt was meant for this job alone, and the thread takes others.
      Thread.interrupted();
    }
  }

  /** Ends the job if it is running, and keeps it from starting. */
  synchronized void drop(Job job) {
    Started running = started.get(job);
    if (dropped.add(job) && running != null) {
      running.thread().interrupt();
    }
  }

  /** A job that has begun goes on, and is still repeated if it was disturbed. */
  synchronized void dropUnlessBegun(Collection<Job> jobs) {
    jobs.stream().filter(job -> !begun.contains(job)).forEach(dropped::add);
  }

  synchronized boolean isDropped(Job job) {
    return dropped.contains(job);
  }

  synchronized Optional<Duration> timeSoFar(Job job) {
    return Optional.ofNullable(started.get(job))
        .filter(run -> !dropped.contains(job))
        .map(run -> Duration.ofNanos(System.nanoTime() - run.nanos()));
  }
}
