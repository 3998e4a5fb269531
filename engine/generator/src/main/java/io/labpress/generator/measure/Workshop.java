package io.labpress.generator.measure;

import io.labpress.generator.code.CodeIndex;
import io.labpress.generator.code.Compilation;
import io.labpress.generator.code.Resource;
import io.labpress.generator.folder.FileNames;
import io.labpress.generator.problem.Problem;
import io.labpress.generator.result.Result;
import io.labpress.lab.host.Folders;
import io.labpress.lab.run.ExperimentClass;
import io.labpress.lab.run.Interference;
import io.labpress.lab.run.Outcome;
import io.labpress.lab.run.RunRequest;
import io.labpress.lab.run.Runner;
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
 * Builds and runs tasks. Each experiment gets a folder of exactly the classes that were
 * fingerprinted for it, so a class that its key does not cover cannot be loaded at all.
 */
final class Workshop {
  /** A task whose classes are on disk. */
  record Built(Task task, boolean sideBySide, Duration expected) {}

  private final Context context;
  private final CodeIndex code;
  private final ClassPaths classPaths;
  private final Path classes;
  private final Path resources;

  Workshop(Context context, CodeIndex code, ClassPaths classPaths) {
    this.context = context;
    this.code = code;
    this.classPaths = classPaths;
    classes = context.folder().work().resolve("classes");
    resources = context.folder().work().resolve("resources");
  }

  /** Returns what can run, and ends the rest. */
  List<Built> build(List<Task> tasks, BiConsumer<Task, Ending> end) throws IOException {
    Folders.delete(classes);
    Folders.delete(resources);
    Files.createDirectories(resources);
    for (Resource resource : code.resources()) {
      resource.writeUnder(resources);
    }
    Compilation compilation =
        Compilation.of(
            tasks.stream().map(Task::sources).toList(),
            pathsOf(classPaths.main()),
            context.dependencies().release());
    var built = new ArrayList<Built>();
    var written = new HashSet<String>();
    for (Task task : tasks) {
      List<Problem> errors = compilation.errorsIn(task.sources());
      if (!errors.isEmpty()) {
        String where = errors.get(0).location().toString();
        end.accept(task, new Ending.NotRun(new Failure("does not compile: see " + where, errors)));
        continue;
      }
      String experiment = task.job().experiment();
      if (written.add(experiment)) {
        compilation.write(task.sources(), classesOf(task));
      }
      Optional<ExperimentClass> type =
          ExperimentClass.inspect(experiment, classPathOf(task)).filter(ExperimentClass::runnable);
      if (type.isPresent()) {
        built.add(new Built(task, type.get().sideBySide(), type.get().expected()));
      } else {
        String what =
            "is not an experiment. An experiment is a top-level class that implements"
                + " io.labpress.lab.Experiment and is not abstract.";
        end.accept(task, new Ending.NotRun(new Failure(what)));
      }
    }
    return built;
  }

  Ending run(Runner runner, Task task, boolean overlap, Path logs)
      throws IOException, InterruptedException {
    Instant start = Instant.now().truncatedTo(ChronoUnit.SECONDS);
    Folders.delete(logs);
    Outcome outcome =
        runner.run(
            new RunRequest(
                task.job().experiment(),
                classPathOf(task),
                pathsOf(classPaths.ofServers(task.job())),
                context.folder().data(),
                logs,
                overlap));
    if (!classPaths.areUnchanged()) {
      return new Ending.NotRun(new Failure("ran while its dependencies changed. Build again."));
    }
    Result.Environment environment = task.fingerprint().environment();
    Interference seen = outcome.interference();
    Result.Disturbance disturbance =
        Disturbances.judge(outcome.took(), seen, environment.cpus(), overlap);
    if (outcome instanceof Outcome.Broken broken) {
      return new Ending.Broken(broken.cause(), disturbance, logs);
    }
    var result =
        new Result(
            task.job().experiment(),
            task.job().server(),
            task.fingerprint().code(),
            environment,
            start,
            outcome.took(),
            disturbance,
            ((Outcome.Finished) outcome).record());
    return new Ending.Finished(result, logs);
  }

  private Path classesOf(Task task) {
    return FileNames.resolve(classes, task.job().experiment());
  }

  private List<Path> classPathOf(Task task) {
    Stream<Path> own = Stream.of(classesOf(task), resources);
    return Stream.concat(own, pathsOf(classPaths.main()).stream()).toList();
  }

  private static List<Path> pathsOf(List<Dependencies.Entry> entries) {
    return entries.stream().map(Dependencies.Entry::path).toList();
  }
}
