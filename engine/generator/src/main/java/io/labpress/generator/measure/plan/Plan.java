package io.labpress.generator.measure.plan;

import io.labpress.generator.check.citation.CitedExperiment;
import io.labpress.generator.read.code.CodeIndex;
import java.util.List;
import java.util.Map;

/**
 * What is stored and what must run, with the code that it was decided for.
 *
 * @param settled the jobs that need no run
 */
public record Plan(
    CodeIndex code,
    ClassPaths classPaths,
    List<CitedExperiment> experiments,
    Map<Job, JobStatus> settled,
    List<PendingJob> pending) {}
