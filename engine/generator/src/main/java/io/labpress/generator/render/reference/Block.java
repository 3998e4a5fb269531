package io.labpress.generator.render.reference;

import io.labpress.generator.shared.text.Inline;
import io.labpress.lab.record.Chart.Kind;
import io.labpress.lab.record.Steps;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A piece of an article's body. Written one after another, the pieces are well-formed HTML. Each
 * {@code experiment} is a qualified class name, and one of the article's cited experiments.
 */
public sealed interface Block {
  /** Markup to write as it is. Its links are relative to the article's page. */
  record Html(String html) implements Block {}

  /** The theme's word for note, tip, important, warning or caution; text only. */
  record CalloutTitle(String kind) implements Block {}

  /**
   * What an experiment printed.
   *
   * @param name of the section; empty for the whole output
   * @param caption empty unless the author gave the section a label
   * @param text clean but not escaped
   */
  record Output(String experiment, String name, Inline caption, String text) implements Block {}

  /**
   * A measured table.
   *
   * @param corner stands above the rows' headings; may be empty
   */
  record Table(
      String experiment,
      String name,
      Inline caption,
      Inline corner,
      List<Inline> columns,
      List<Row> rows)
      implements Block {}

  /** A row of a table. */
  record Row(Inline heading, List<ShownValue> cells) {}

  /** A measured chart. The axes' words hold no unit. */
  record Chart(
      String experiment,
      String name,
      Inline caption,
      Kind kind,
      Inline xAxis,
      Inline yAxis,
      List<Series> series)
      implements Block {}

  /** Points that share a name in the legend. */
  record Series(Inline name, List<Point> points) {}

  /** A point of a chart. */
  record Point(ShownValue x, ShownValue y) {}

  /** A step demo. */
  record Demo(String experiment, String name, Inline caption, List<Actor> actors, List<Step> steps)
      implements Block {}

  /** A client, a server or a piece of data in a demo. */
  record Actor(String id, Steps.Kind kind, Inline name) {}

  /**
   * One event of a demo.
   *
   * @param time the measured time since the demo began, formatted
   * @param message clean but not escaped; may be empty
   * @param states those observed at this step; other actors keep theirs
   */
  record Step(
      Inline caption,
      String time,
      String from,
      @Nullable String to,
      String message,
      List<State> states) {}

  /** An actor as it was observed. */
  record State(String actor, Steps.Condition condition, List<Field> fields) {}

  /** A named part of an actor's state. */
  record Field(Inline name, Inline value) {}

  /**
   * Claims and values by server version. A cell is empty where that version recorded nothing.
   *
   * @param versions the main version first
   */
  record Versions(
      String experiment, List<String> versions, List<ClaimRow> claims, List<ValueRow> values)
      implements Block {}

  /** Whether a claim held on each version. */
  record ClaimRow(Inline claim, List<Optional<Boolean>> held) {}

  /** A value on each version. */
  record ValueRow(Inline name, List<Optional<Inline>> values) {}

  /**
   * Today's source of a class, which need not be an experiment.
   *
   * @param region empty for the whole file
   * @param html highlighted, for the inside of a {@code <code>} element
   */
  record Source(String className, String region, String html) implements Block {}

  /** Stands for a block whose experiment is still running. Only the preview sees it. */
  record Pending(String experiment) implements Block {}
}
