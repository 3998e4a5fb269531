package io.labpress.generator.render.view;

import io.labpress.generator.shared.text.Inline;
import java.util.List;

/** What the templates in {@code blocks/} are given. */
public final class BlockViews {
  private BlockViews() {}

  /** What an experiment printed. */
  public record Output(Origin origin, Inline caption, String text) {}

  /** A measured table. The note says what stands behind its medians. */
  public record Table(Origin origin, Inline caption, Grid grid, String note) {}

  /** Claims and values by server version. */
  public record Versions(Origin origin, List<Version> versions, List<VersionRow> rows) {}

  /** A column of the versions table. */
  public record Version(String name, boolean main) {}

  /** A claim or a value, and whether the versions disagree on a claim. */
  public record VersionRow(Inline heading, boolean differs, List<Outcome> cells) {}

  /** A claim is held or refuted; a value is neither. */
  public record Outcome(Inline value, boolean held, boolean refuted) {}

  /** Highlighted source of a class, whole or in part. */
  public record Source(String file, String region, String sourceHtml) {}

  /** A measurement that is still running. */
  public record Pending(String name) {}

  /** A step demo. The player reads its recording from the JSON. */
  public record Demo(
      Origin origin,
      Inline caption,
      List<Tier> tiers,
      List<Step> steps,
      int count,
      String jsonHtml) {}

  /** The clients, the servers or the data of a demo. */
  public record Tier(String kind, String heading, List<Actor> actors) {}

  /** The index is the actor's place in the JSON. */
  public record Actor(int index, Inline name) {}

  /** A step as the list shows it. */
  public record Step(Inline caption, String time, String from, String to, String message) {}
}
