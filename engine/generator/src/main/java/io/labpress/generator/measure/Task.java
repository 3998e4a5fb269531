package io.labpress.generator.measure;

import io.labpress.generator.code.SourceFile;
import io.labpress.generator.result.Result;
import java.util.List;
import java.util.Optional;

/**
 * A job that must run.
 *
 * @param reason why nothing stored will do, for the console
 * @param sources all that the experiment can reach, as it was fingerprinted
 */
record Task(
    Job job,
    Demand demand,
    String reason,
    Fingerprint fingerprint,
    List<SourceFile> sources,
    Optional<Result> lastGood) {}
