package io.labpress.generator.measure.run;

import io.labpress.generator.measure.plan.ClassPaths;
import io.labpress.generator.measure.plan.Dependencies;
import io.labpress.generator.measure.plan.JobFailure;
import io.labpress.generator.measure.plan.MeasureContext;
import io.labpress.generator.measure.plan.PendingJob;
import io.labpress.generator.measure.result.Result;
import io.labpress.generator.read.code.CodeIndex;
import io.labpress.generator.read.code.Compilation;
import io.labpress.generator.read.code.Resource;
import io.labpress.generator.read.code.SourceFile;
import io.labpress.generator.shared.folder.FileNames;
import io.labpress.generator.shared.problem.Problem;
import io.labpress.lab.internal.host.Folders;
import io.labpress.lab.internal.run.ExperimentClass;
import io.labpress.lab.internal.run.Interference;
import io.labpress.lab.internal.run.Outcome;
import io.labpress.lab.internal.run.RunRequest;
import io.labpress.lab.internal.run.Runner;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/**
 * Builds and runs jobs. Each experiment gets a folder of exactly the classes that were
 * fingerprinted for it, so a class that its key does not cover cannot be loaded at all.
 */
final class ExperimentLauncher {
  /** A job whose classes are on disk. */
  record Built(PendingJob pending, boolean sideBySide, Duration expected) {}

  private final MeasureContext context;
  private final CodeIndex code;
  private final ClassPaths classPaths;
  private final Path classes;
  private final Path resources;

  ExperimentLauncher(MeasureContext context, CodeIndex code, ClassPaths classPaths) {
    this.context = context;
    this.code = code;
    this.classPaths = classPaths;
    classes = context.folder().work().resolve("classes");
    resources = context.folder().work().resolve("resources");
  }

  /** Returns what can run, and ends the rest. */
  List<Built> build(List<PendingJob> pendingJobs, BiConsumer<PendingJob, JobOutcome> end)
      throws IOException {
    Folders.delete(classes);
    Folders.delete(resources);
    Files.createDirectories(resources);
    for (Resource resource : code.resources()) {
      resource.writeUnder(resources);
    }
    Compilation compilation =
        Compilation.of(
            pendingJobs.stream().map(PendingJob::sources).toList(),
            pathsOf(classPaths.main()),
            context.dependencies().release());
    var built = new ArrayList<Built>();
    var written = new HashSet<String>();
    for (PendingJob pending : pendingJobs) {
      List<Problem> errors = compilation.errorsIn(pending.sources());
      if (!errors.isEmpty()) {
        String where = errors.get(0).location().toString();
        end.accept(
            pending,
            new JobOutcome.NotRun(new JobFailure("does not compile: see " + where, errors)));
        continue;
      }
      String experiment = pending.job().experiment();
      if (written.add(experiment)) {
        compilation.write(pending.sources(), classesOf(pending));
      }
      Optional<ExperimentClass> type =
          ExperimentClass.inspect(experiment, classPathOf(pending))
              .filter(ExperimentClass::runnable);
      if (type.isPresent()) {
        built.add(new Built(pending, type.get().sideBySide(), type.get().expected()));
      } else {
        String what =
            "is not an experiment. An experiment is a top-level class that implements"
                + " io.labpress.lab.Experiment and is not abstract.";
        end.accept(pending, new JobOutcome.NotRun(new JobFailure(what)));
      }
    }
    return built;
  }

  JobOutcome run(Runner runner, PendingJob pending, boolean overlap, Path logs)
      throws IOException, InterruptedException {
    Instant start = Instant.now().truncatedTo(ChronoUnit.SECONDS);
    Folders.delete(logs);
    Outcome outcome =
        runner.run(
            new RunRequest(
                pending.job().experiment(),
                classPathOf(pending),
                pathsOf(classPaths.ofServers(pending.job())),
                context.folder().data(),
                logs,
                overlap));
    if (!classPaths.areUnchanged()) {
      return new JobOutcome.NotRun(
          new JobFailure("ran while its dependencies changed. Build again."));
    }
    Result.Environment environment = pending.fingerprint().environment();
    Interference seen = outcome.interference();
    Result.Disturbance disturbance =
        Disturbances.judge(outcome.took(), seen, environment.cpus(), overlap);
    if (outcome instanceof Outcome.Broken broken) {
      String cause = broken.cause();
      for (SourceFile source : pending.sources()) {
        cause = source.withAuthorsLines(cause);
      }
      return new JobOutcome.Broken(cause, disturbance, logs);
    }
    var result =
        new Result(
            pending.job().experiment(),
            pending.job().server(),
            pending.fingerprint().code(),
            environment,
            start,
            outcome.took(),
            disturbance,
            ((Outcome.Finished) outcome).record());
    return new JobOutcome.Finished(result, logs);
  }

  private Path classesOf(PendingJob pending) {
    return FileNames.resolve(classes, pending.job().experiment());
  }

  private List<Path> classPathOf(PendingJob pending) {
    Stream<Path> own = Stream.of(classesOf(pending), resources);
    return Stream.concat(own, pathsOf(classPaths.main()).stream()).toList();
  }

  private static List<Path> pathsOf(List<Dependencies.Entry> entries) {
    return entries.stream().map(Dependencies.Entry::path).toList();
  }
}
