package io.labpress.generator.measure.store;

import io.labpress.generator.measure.result.RunIds;
import io.labpress.generator.measure.result.RunSummary;
import io.labpress.generator.shared.cache.Stamp;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** What the results folder held at one moment. A run that lies there twice counts once. */
public final class StoredRuns {
  private final Map<String, StoredRun> byId = new HashMap<>();
  private final Map<String, List<StoredRun>> byExperiment = new TreeMap<>();
  private final List<UnreadableRun> unreadable;

  /** Of a run's copies, the first counts. */
  StoredRuns(List<StoredRun> runs, List<UnreadableRun> unreadable) {
    this.unreadable = unreadable;
    for (StoredRun run : runs) {
      if (byId.putIfAbsent(run.summary().id(), run) == null) {
        byExperiment
            .computeIfAbsent(run.summary().experiment(), name -> new ArrayList<>())
            .add(run);
      }
    }
    Comparator<StoredRun> order = Comparator.comparing(StoredRun::summary, RunSummary.OLDEST_FIRST);
    byExperiment.values().forEach(list -> list.sort(order));
  }

  public Set<String> experiments() {
    return byExperiment.keySet();
  }

  /** On every server version, oldest first. */
  public List<StoredRun> of(String experiment) {
    return byExperiment.getOrDefault(experiment, List.of());
  }

  public Optional<StoredRun> named(String id) {
    return Optional.ofNullable(byId.get(id));
  }

  /** Differs when any run's file comes, goes or changes. */
  public long stamp() {
    var all = new Stamp();
    byExperiment.values().forEach(runs -> runs.forEach(run -> all.and(run.stamp())));
    return all.value();
  }

  public List<UnreadableRun> unreadable() {
    return unreadable;
  }

  /** Above that of every run of the experiment, damaged ones included. */
  long nextNumberOf(String experiment) {
    List<StoredRun> runs = of(experiment);
    long highest = runs.isEmpty() ? 0 : RunIds.numberOf(runs.get(runs.size() - 1).summary().id());
    for (UnreadableRun file : unreadable) {
      highest = Math.max(highest, file.numberIn(experiment));
    }
    return highest + 1;
  }
}
