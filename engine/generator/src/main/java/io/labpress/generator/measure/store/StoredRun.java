package io.labpress.generator.measure.store;

import io.labpress.generator.measure.result.RunSummary;
import java.nio.file.Path;

/**
 * A run and its file.
 *
 * @param local whether it lies apart from what is committed, because no build has used its code
 * @param stamp differs once the file is edited or replaced
 */
public record StoredRun(Path file, boolean local, RunSummary summary, long stamp) {}
