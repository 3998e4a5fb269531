package io.labpress.lab.workload;

import io.labpress.lab.LabException;
import io.labpress.lab.Moment;
import io.labpress.lab.Samples;
import io.labpress.lab.Stamped;
import io.labpress.lab.TimelineRecorder;
import io.labpress.lab.Values;
import io.labpress.lab.internal.session.RecordingLimits;
import io.labpress.lab.record.TimelineChart.Known;
import io.labpress.lab.record.Value;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** What a {@link Workload} did between two moments, in the order in which the calls began. */
public record History<R>(Moment start, Moment end, List<Operation<R>> operations) {
  /** A call is drawn as slow if it would be a visible part of the lane, and took at least this. */
  private static final Duration SLOW = Duration.ofMillis(100);

  private static final int VISIBLE_PARTS = 50;

  /** The calls of one client, by its place in the workload's list. */
  public History<R> ofClient(int client) {
    return where(operation -> operation.client() == client);
  }

  /** The calls that pass the test. */
  public History<R> where(Predicate<Operation<R>> test) {
    return new History<>(start, end, operations.stream().filter(test).toList());
  }

  /** The calls that began between the two moments. */
  public History<R> between(Moment from, Moment to) {
    History<R> part = where(each -> !each.start().isBefore(from) && each.start().isBefore(to));
    return new History<>(from, to, part.operations);
  }

  /** How many calls ended so. */
  public int count(Operation.Outcome outcome) {
    return where(operation -> operation.outcome() == outcome).operations.size();
  }

  /** The acknowledged calls, in the order of their acknowledgements. */
  public List<Operation<R>> done() {
    return operations.stream()
        .filter(Operation::isDone)
        .sorted(Comparator.comparingLong(operation -> operation.end().nanoTime()))
        .toList();
  }

  /** When the last acknowledgement came; the history's start if none did. */
  public Moment lastDone() {
    List<Operation<R>> done = done();
    return done.isEmpty() ? start : done.get(done.size() - 1).end();
  }

  /** What acknowledged calls returned that is not among what was found afterwards: lost writes. */
  public List<R> missingFrom(Collection<R> found) {
    Set<R> present = new HashSet<>(found);
    return done().stream().map(Operation::result).filter(each -> !present.contains(each)).toList();
  }

  /** The longest time without an acknowledgement, be it at the start or at the end. */
  public Duration longestGap() {
    List<Moment> times = new ArrayList<>(List.of(start));
    done().stream().map(Operation::end).filter(at -> at.isBefore(end)).forEach(times::add);
    times.add(end);
    return IntStream.range(1, times.size())
        .mapToObj(i -> times.get(i).since(times.get(i - 1)))
        .max(Comparator.naturalOrder())
        .orElseThrow();
  }

  /** How long the acknowledged calls took. */
  public Samples latency() {
    return Samples.of(done(), Operation::took);
  }

  /** The slowest acknowledged call of each window that has one, for a timeline chart. */
  public List<Stamped<Duration>> latencyOverTime(Duration window) {
    List<Stamped<Duration>> slowest = new ArrayList<>();
    for (Stamped<List<Operation<R>>> part : windows(window)) {
      part.event().stream()
          .map(Operation::took)
          .max(Comparator.naturalOrder())
          .ifPresent(took -> slowest.add(Stamped.of(took, part)));
    }
    return slowest;
  }

  /** The acknowledgements per second in each window, for a timeline chart. */
  public List<Stamped<Value>> throughputOverTime(Duration window) {
    return windows(window).stream()
        .map(part -> Stamped.of(Values.rate(part.event().size(), window), part))
        .toList();
  }

  /** Draws the outcomes in one lane, which suits one client. Like outcomes in a row make a span. */
  public void drawOn(TimelineRecorder chart, Object lane) {
    int first = 0;
    for (int next = 1; next <= operations.size(); next++) {
      Known state = stateOf(operations.get(first));
      if (next == operations.size() || stateOf(operations.get(next)) != state) {
        chart.span(
            lane, state.word(), operations.get(first).start(), operations.get(next - 1).end());
        first = next;
      }
    }
  }

  private Known stateOf(Operation<R> operation) {
    Duration took = operation.took();
    boolean slow =
        took.compareTo(SLOW) > 0
            && took.multipliedBy(VISIBLE_PARTS).compareTo(end.since(start)) > 0;
    return switch (operation.outcome()) {
      case DONE -> slow ? Known.SLOW : Known.DONE;
      case FAILED -> Known.FAILED;
      case UNKNOWN -> Known.UNKNOWN;
    };
  }

  /** The acknowledgements of each whole window, stamped at its middle. */
  private List<Stamped<List<Operation<R>>>> windows(Duration window) {
    if (window.isNegative() || window.isZero()) {
      throw LabException.rejection("A window must be longer than zero.");
    }
    long count = end.since(start).dividedBy(window);
    RecordingLimits.check(count, RecordingLimits.POINTS, "windows in one history");
    List<Stamped<List<Operation<R>>>> windows = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      Moment middle = start.plus(window.multipliedBy(i).plus(window.dividedBy(2)));
      windows.add(Stamped.of(new ArrayList<>(), middle));
    }
    for (Operation<R> operation : done()) {
      long index = operation.end().since(start).toNanos() / window.toNanos();
      if (index < count) {
        windows.get((int) index).event().add(operation);
      }
    }
    return windows;
  }
}
