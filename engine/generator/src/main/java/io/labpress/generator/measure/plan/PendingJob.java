package io.labpress.generator.measure.plan;

import io.labpress.generator.check.citation.CitedExperiment;
import io.labpress.generator.measure.result.Result;
import io.labpress.generator.read.code.SourceFile;
import java.util.List;
import java.util.Optional;

/**
 * A job that must run.
 *
 * @param reason why nothing stored will do, for the console
 * @param sources all that the experiment can reach, as it was fingerprinted
 */
public record PendingJob(
    Job job,
    CitedExperiment cited,
    String reason,
    Fingerprint fingerprint,
    List<SourceFile> sources,
    Optional<Result> lastGood) {}
