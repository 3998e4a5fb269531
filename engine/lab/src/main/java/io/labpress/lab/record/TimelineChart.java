package io.labpress.lab.record;

import java.io.Serializable;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;

/** What actors were doing over a stretch of a run, and the faults. Times count from its start. */
public record TimelineChart(long lengthNanos, List<Lane> lanes, List<Mark> faults)
    implements Recording {
  /** States that the theme has words and colours for, so that they need no label. */
  public enum Known {
    DONE,
    SLOW,
    FAILED,
    UNKNOWN,
    ELECTING,
    FROZEN,
    DOWN;

    /** This state as a span holds it. */
    public Value word() {
      return new Value.Word(name().toLowerCase(Locale.ROOT));
    }
  }

  /** One actor's spans, or the points of one quantity. */
  public record Lane(Value name, List<Span> spans, List<Point> points) implements Serializable {}

  /** A state, such as "leader", and how long it lasted. */
  public record Span(Value state, long fromNanos, long toNanos) implements Serializable {}

  /** An amount that was measured at one time. */
  public record Point(long atNanos, BigDecimal amount, Unit unit) implements Serializable {}

  /** A fault. The target is shown verbatim, and may be empty. */
  public record Mark(FaultKind kind, String target, long atNanos) implements Serializable {}

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.timeline(this);
  }
}
