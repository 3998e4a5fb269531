package io.labpress.generator.measure;

import io.labpress.generator.code.Library;
import io.labpress.generator.code.SourceFile;
import io.labpress.generator.folder.BlogFolder;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * What has run during this command. A preview plans on every save, and must neither repeat a forced
 * run nor retry a failed one until its author has changed something.
 */
final class History {
  // Whole texts, not digests: a compile error's line moves when a comment is added.
  private record Attempt(Fingerprint fingerprint, List<String> texts, String data) {}

  private record Failed(Attempt attempt, Failure failure) {}

  private final BlogFolder folder;
  private final Set<Job> measured = ConcurrentHashMap.newKeySet();
  private final Map<Job, Failed> failed = new ConcurrentHashMap<>();

  History(BlogFolder folder) {
    this.folder = folder;
  }

  void measured(Job job) {
    measured.add(job);
    failed.remove(job);
  }

  void failed(Task task, Failure failure) {
    failed.put(task.job(), new Failed(attemptOf(task), failure));
  }

  boolean hasMeasured(Job job) {
    return measured.contains(job);
  }

  Optional<Failure> failureOf(Task task) {
    return Optional.ofNullable(failed.get(task.job()))
        .filter(earlier -> earlier.attempt().equals(attemptOf(task)))
        .map(Failed::failure);
  }

  /** A broken run does not say which data files it read, so all of them count. */
  private Attempt attemptOf(Task task) {
    String data;
    try {
      data = new Library(folder.data()).digest();
    } catch (IOException e) {
      data = e.toString();
    }
    return new Attempt(
        task.fingerprint(), task.sources().stream().map(SourceFile::text).toList(), data);
  }
}
