package io.labpress.generator.measure;

import io.labpress.generator.result.Result;
import java.nio.file.Path;

/** How a task came out, before its claims are judged. */
sealed interface Ending {
  /** Its JVM was started. */
  sealed interface Ran extends Ending {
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
  record NotRun(Failure failure) implements Ending {}
}
