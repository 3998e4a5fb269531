package io.labpress.generator.shared.problem;

import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Collects problems from any thread, so that one run reports them all, each once. */
public final class Problems {
  private final Set<Problem> found = ConcurrentHashMap.newKeySet();

  public void error(Location location, String message) {
    add(new Problem(Problem.Severity.ERROR, location, message));
  }

  public void warning(Location location, String message) {
    add(new Problem(Problem.Severity.WARNING, location, message));
  }

  public void unreadable(String file, IOException cause) {
    error(
        Location.wholeFile(file),
        "This cannot be read (%s). Check that it exists, and its permissions."
            .formatted(cause.getClass().getSimpleName()));
  }

  public void add(Problem problem) {
    found.add(problem);
  }

  public boolean hasErrors() {
    return found.stream().anyMatch(Problem::isError);
  }

  public List<Problem> inReadingOrder() {
    return found.stream()
        .sorted(Comparator.comparing(Problem::location).thenComparing(Problem::message))
        .toList();
  }
}
