package io.labpress.generator.measure.store;

import io.labpress.generator.measure.result.RunIds;
import io.labpress.generator.shared.folder.FileNames;
import java.nio.file.Path;
import java.util.Objects;

/**
 * A file among the runs that gives none.
 *
 * @param newerFormat 0 unless a later Labpress wrote it
 */
public record UnreadableRun(Path file, String why, long newerFormat) {
  /** Whether its name leaves open that it is this job's, and no older than that number. */
  public boolean mayBeLatest(String jobName, long number) {
    String stem = stem();
    return RunIds.isValid(stem)
        ? RunIds.jobNameOf(stem).equals(jobName) && RunIds.numberOf(stem) >= number
        : stem.equals(jobName) && number == 0;
  }

  long numberIn(String experiment) {
    String stem = stem();
    return RunIds.isValid(stem) && RunIds.experimentOf(stem).equals(experiment)
        ? RunIds.numberOf(stem)
        : 0;
  }

  private String stem() {
    String name = FileNames.relative(Objects.requireNonNull(file.getParent()), file);
    return name.substring(0, name.lastIndexOf('.'));
  }
}
