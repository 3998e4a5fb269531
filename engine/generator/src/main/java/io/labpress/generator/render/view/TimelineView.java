package io.labpress.generator.render.view;

import io.labpress.generator.shared.text.Inline;
import java.util.List;

/**
 * A timeline chart. Positions are percentages of its width.
 *
 * @param flags number the faults above the lanes; faults that lie close share one
 * @param listed whether the faults are few enough to be listed under the chart
 * @param grid the data as a table
 */
public record TimelineView(
    Origin origin,
    Inline caption,
    List<State> legend,
    List<Lane> lanes,
    List<Fault> faults,
    List<Flag> flags,
    boolean listed,
    ChartView.Scale scale,
    Grid grid) {

  /** What a span stands for. The colour is one of the theme's, from 1. */
  public record State(Inline name, int colour, boolean hatched) {}

  /**
   * Spans, or else points.
   *
   * @param range what the lane's height stands for; empty without points
   * @param needles the points, as SVG path data in a square of 100
   */
  public record Lane(Inline name, List<Span> spans, String range, String needles) {}

  /** A state, where it lies, and its times in words. */
  public record Span(State state, String from, String width, String times) {}

  /** A fault, numbered from 1. */
  public record Fault(int number, String at, String time, String kind, String target) {}

  /** The numbers of the faults at one place. */
  public record Flag(String at, String numbers) {}
}
