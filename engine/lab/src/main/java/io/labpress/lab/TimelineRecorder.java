package io.labpress.lab;

import io.labpress.lab.internal.session.Branch;
import io.labpress.lab.internal.session.ConsoleFormat;
import io.labpress.lab.internal.session.FaultLog;
import io.labpress.lab.internal.session.Ordered;
import io.labpress.lab.internal.session.RecordingLimits;
import io.labpress.lab.record.TimelineChart;
import io.labpress.lab.record.TimelineChart.Lane;
import io.labpress.lab.record.TimelineChart.Mark;
import io.labpress.lab.record.TimelineChart.Point;
import io.labpress.lab.record.TimelineChart.Span;
import io.labpress.lab.record.Unit;
import io.labpress.lab.record.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A timeline chart that is being filled. Lanes come in the order of their first mention. A lane's
 * name and a state are what {@link Values#of} takes. The lab adds the faults.
 */
public final class TimelineRecorder {
  /** A span with its state, or a point with its amount. */
  private record Entry(Value lane, Value value, long from, long to, boolean isPoint) {}

  private record Stretch(long from, long to) {}

  private final String name;
  private final FaultLog faults;
  private final Ordered<Entry> entries;
  private final Map<Value, Optional<Unit>> laneUnits = new HashMap<>();
  private @Nullable Stretch chosen;

  TimelineRecorder(String name, FaultLog faults, Branch root) {
    this.name = name;
    this.faults = faults;
    this.entries = new Ordered<>(root);
  }

  /** Shows only this stretch. Otherwise the chart covers all its lanes and its lab's faults. */
  public synchronized TimelineRecorder between(Moment from, Moment to) {
    requireOrder(from, to);
    chosen = new Stretch(from.nanoTime(), to.nanoTime());
    return this;
  }

  /** Says that an actor was in a state, such as "holds the lock", from one moment to another. */
  public TimelineRecorder span(Object lane, Object state, Moment from, Moment to) {
    requireOrder(from, to);
    Entry span =
        new Entry(Values.of(lane), Values.of(state), from.nanoTime(), to.nanoTime(), false);
    return add(span, Optional.empty());
  }

  /** A span for each change of state. Each lasts until the next, and the last until now. */
  public TimelineRecorder states(Object lane, List<? extends Stamped<?>> changes) {
    for (int i = 0; i < changes.size(); i++) {
      Moment end = i + 1 < changes.size() ? changes.get(i + 1) : Moment.now();
      span(lane, changes.get(i).event(), changes.get(i), end);
    }
    return this;
  }

  /** A lane of amounts over time, such as a throughput. They have one unit and are not negative. */
  public TimelineRecorder points(Object lane, List<? extends Stamped<?>> amounts) {
    for (Stamped<?> point : amounts) {
      if (!(Values.of(point.event()) instanceof Value.Quantity amount)
          || amount.amount().signum() < 0) {
        throw LabException.rejection(
            "A point of \"%s\" is a number or a Duration from zero up, not %s."
                .formatted(name, point.event()));
      }
      long at = point.nanoTime();
      add(new Entry(Values.of(lane), amount, at, at, true), Optional.of(amount.unit()));
    }
    return this;
  }

  synchronized TimelineChart finish() {
    if (entries.size() == 0) {
      throw LabException.rejection("The timeline chart \"" + name + "\" has no spans or points.");
    }
    Stretch shown = chosen == null ? whole() : chosen;
    Map<Value, Lane> lanes = new LinkedHashMap<>();
    for (Entry entry : entries.items()) {
      Lane lane =
          lanes.computeIfAbsent(
              entry.lane(), key -> new Lane(key, new ArrayList<>(), new ArrayList<>()));
      long from = Math.max(entry.from(), shown.from()) - shown.from();
      long to = Math.min(entry.to(), shown.to()) - shown.from();
      if (entry.isPoint() && from == to && entry.value() instanceof Value.Quantity point) {
        lane.points().add(new Point(from, point.amount(), point.unit()));
      } else if (from < to || (from == to && entry.from() == entry.to())) {
        lane.spans().add(new Span(entry.value(), from, to));
      }
    }
    List<Mark> marks =
        faults.all().stream()
            .filter(fault -> shown.from() <= fault.nanoTime() && fault.nanoTime() <= shown.to())
            .map(fault -> new Mark(fault.kind(), fault.target(), fault.nanoTime() - shown.from()))
            .toList();
    RecordingLimits.check(marks.size(), RecordingLimits.POINTS, "faults in one chart");
    return new TimelineChart(shown.to() - shown.from(), List.copyOf(lanes.values()), marks);
  }

  private Stretch whole() {
    var times = new LongSummaryStatistics();
    for (Entry entry : entries.items()) {
      times.accept(entry.from());
      times.accept(entry.to());
    }
    faults.own().forEach(fault -> times.accept(fault.nanoTime()));
    return new Stretch(times.getMin(), times.getMax());
  }

  private synchronized TimelineRecorder add(Entry entry, Optional<Unit> unit) {
    if (!laneUnits.computeIfAbsent(entry.lane(), lane -> unit).equals(unit)) {
      throw LabException.rejection(
          "The lane %s of \"%s\" can have spans, or points of one unit, but no mixture."
              .formatted(ConsoleFormat.of(entry.lane()), name));
    }
    RecordingLimits.check(
        entries.size() + 1L, RecordingLimits.POINTS, "spans and points in one chart");
    entries.add(entry);
    return this;
  }

  private void requireOrder(Moment from, Moment to) {
    if (to.isBefore(from)) {
      throw LabException.rejection("A stretch of \"" + name + "\" ends before it begins.");
    }
  }
}
