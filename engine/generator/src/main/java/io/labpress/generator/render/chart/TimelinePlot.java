package io.labpress.generator.render.chart;

import io.labpress.generator.render.block.Grids;
import io.labpress.generator.render.theme.Words;
import io.labpress.generator.render.view.Grid;
import io.labpress.generator.render.view.Origin;
import io.labpress.generator.render.view.TimelineView;
import io.labpress.generator.shared.text.Format;
import io.labpress.generator.shared.text.Inline;
import io.labpress.generator.shared.text.Markup;
import io.labpress.generator.shared.text.Scale;
import io.labpress.lab.record.TimelineChart;
import io.labpress.lab.record.Unit;
import io.labpress.lab.record.Value;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Places the spans, points and faults of a timeline chart, and lists them as a table. */
final class TimelinePlot {
  /** Closer than this, two flags would touch on a phone. */
  private static final int FLAG_PERCENT = 9;

  private static final int MOST_LISTED = 12;

  private final TimelineBlock block;
  private final TimelineChart chart;
  private final Words words;
  private final Axis axis;
  private final Format time;
  private final Map<Value, TimelineView.State> states;

  TimelinePlot(TimelineBlock block, Words words) {
    BigDecimal length = BigDecimal.valueOf(block.chart().lengthNanos());
    this.block = block;
    this.chart = block.chart();
    this.words = words;
    this.axis = Axis.upTo(length, Unit.NANOSECONDS);
    this.time = new Format(Scale.fitting(length, Unit.NANOSECONDS), 2, false);
    this.states = TimelineStates.of(block, words);
  }

  TimelineView view(Origin origin) {
    List<TimelineView.Fault> faults = new ArrayList<>();
    for (TimelineChart.Mark fault : chart.faults()) {
      String at = Axis.written(percentOf(fault.atNanos()));
      faults.add(
          new TimelineView.Fault(
              faults.size() + 1,
              at,
              timeOf(fault.atNanos()),
              kindOf(fault),
              Markup.clean(fault.target())));
    }
    return new TimelineView(
        origin,
        block.caption(),
        List.copyOf(states.values()),
        chart.lanes().stream().map(this::laneOf).toList(),
        faults,
        flags(),
        !faults.isEmpty() && faults.size() <= MOST_LISTED,
        axis.view(Inline.EMPTY, false),
        grid());
  }

  private TimelineView.Lane laneOf(TimelineChart.Lane lane) {
    List<TimelineView.Span> spans = new ArrayList<>();
    for (TimelineChart.Span span : lane.spans()) {
      spans.add(
          new TimelineView.Span(
              stateOf(span),
              Axis.written(percentOf(span.fromNanos())),
              Axis.written(percentOf(span.toNanos() - span.fromNanos())),
              timeOf(span.fromNanos()) + " – " + timeOf(span.toNanos())));
    }
    Optional<TimelineChart.Point> highest =
        lane.points().stream().max(Comparator.comparing(TimelineChart.Point::amount));
    return new TimelineView.Lane(
        block.nameOf(lane.name()),
        spans,
        highest.map(top -> "0 – " + amountOf(top)).orElse(""),
        highest.map(top -> needles(lane, Axis.upTo(top.amount(), top.unit()))).orElse(""));
  }

  /** Unlike a line, needles claim nothing about the time between the points. */
  private String needles(TimelineChart.Lane lane, Axis height) {
    StringBuilder path = new StringBuilder();
    for (TimelineChart.Point point : lane.points()) {
      path.append("M" + Axis.written(percentOf(point.atNanos())))
          .append(",100V" + Axis.written(100 - height.percentOf(point.amount())));
    }
    return path.toString();
  }

  private List<TimelineView.Flag> flags() {
    List<TimelineChart.Mark> faults = chart.faults();
    List<TimelineView.Flag> flags = new ArrayList<>();
    int first = 0;
    for (int next = 1; next <= faults.size(); next++) {
      double at = percentOf(faults.get(first).atNanos());
      if (next == faults.size() || percentOf(faults.get(next).atNanos()) - at >= FLAG_PERCENT) {
        String numbers = next == first + 1 ? "" + next : (first + 1) + "–" + next;
        flags.add(new TimelineView.Flag(Axis.written(at), numbers));
        first = next;
      }
    }
    return flags;
  }

  private Grid grid() {
    List<Grid.Row> rows = new ArrayList<>();
    for (TimelineChart.Mark fault : chart.faults()) {
      Inline what = Inline.of((kindOf(fault) + " " + fault.target()).strip());
      rows.add(row(Inline.of(words.get("fault")), what, timeOf(fault.atNanos()), ""));
    }
    for (TimelineChart.Lane lane : chart.lanes()) {
      Inline name = block.nameOf(lane.name());
      for (TimelineChart.Span span : lane.spans()) {
        rows.add(row(name, stateOf(span).name(), timeOf(span.fromNanos()), timeOf(span.toNanos())));
      }
      for (TimelineChart.Point point : lane.points()) {
        rows.add(row(name, Inline.of(amountOf(point)), timeOf(point.atNanos()), ""));
      }
    }
    List<Inline> headings =
        Stream.of("laneState", "laneFrom", "laneTo").map(key -> Inline.of(words.get(key))).toList();
    return Grids.aligned(Inline.EMPTY, headings, rows);
  }

  private static Grid.Row row(Inline heading, Inline what, String from, String to) {
    return new Grid.Row(
        heading,
        List.of(
            new Grid.Cell(what, "", false),
            new Grid.Cell(Inline.of(from), "", true),
            new Grid.Cell(Inline.of(to), "", true)));
  }

  private TimelineView.State stateOf(TimelineChart.Span span) {
    return Objects.requireNonNull(states.get(span.state()));
  }

  private String kindOf(TimelineChart.Mark fault) {
    String name = fault.kind().name();
    return words.get("fault" + name.charAt(0) + name.substring(1).toLowerCase(Locale.ROOT));
  }

  private double percentOf(long nanos) {
    return axis.percentOf(BigDecimal.valueOf(nanos));
  }

  private String timeOf(long nanos) {
    return time.quantity(BigDecimal.valueOf(nanos), Unit.NANOSECONDS);
  }

  private static String amountOf(TimelineChart.Point point) {
    return Format.AUTOMATIC.quantity(point.amount(), point.unit());
  }
}
