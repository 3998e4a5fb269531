package io.labpress.generator.measure.run;

import io.labpress.generator.measure.plan.JobFailure;
import io.labpress.generator.measure.result.Result;
import java.nio.file.Path;

/** How a job came out, before its claims are judged. */
sealed interface JobOutcome {
  /** Its JVM was started. */
  sealed interface Ran extends JobOutcome {
    Result.Disturbance disturbance();

    Path logs();
  }

  /** It ran to its end. */
  record Finished(Result result, Path logs) implements Ran {
    @Override
    public Result.Disturbance disturbance() {
      return result.disturbance();
    }
  }

  /** It did not finish. */
  record Broken(String cause, Result.Disturbance disturbance, Path logs) implements Ran {}

  /** Nothing was learnt about the code that was planned. */
  record NotRun(JobFailure failure) implements JobOutcome {}
}
