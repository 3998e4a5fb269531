package io.labpress.generator.render;

import io.labpress.generator.render.reference.Block;
import io.labpress.generator.render.theme.Words;
import io.labpress.generator.render.view.BlockViews;
import io.labpress.generator.render.view.Origin;
import io.labpress.generator.shared.text.Inline;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Lays out claims and values by server version. */
final class VersionViews {
  private static final BlockViews.Outcome MISSING =
      new BlockViews.Outcome(Inline.of("—"), false, false);

  private VersionViews() {}

  static BlockViews.Versions viewOf(Block.Versions table, Origin origin, Words words) {
    List<BlockViews.Version> versions = new ArrayList<>();
    table
        .versions()
        .forEach(name -> versions.add(new BlockViews.Version(name, versions.isEmpty())));
    List<BlockViews.VersionRow> rows = new ArrayList<>();
    for (Block.ClaimRow row : table.claims()) {
      List<BlockViews.Outcome> cells =
          row.held().stream()
              .map(cell -> cell.map(held -> verdict(held, words)).orElse(MISSING))
              .toList();
      rows.add(new BlockViews.VersionRow(row.claim(), Set.copyOf(row.held()).size() > 1, cells));
    }
    for (Block.ValueRow row : table.values()) {
      List<BlockViews.Outcome> cells =
          row.values().stream()
              .map(
                  cell ->
                      cell.map(value -> new BlockViews.Outcome(value, false, false))
                          .orElse(MISSING))
              .toList();
      rows.add(new BlockViews.VersionRow(row.name(), false, cells));
    }
    return new BlockViews.Versions(origin, versions, rows);
  }

  private static BlockViews.Outcome verdict(boolean held, Words words) {
    return new BlockViews.Outcome(Inline.of(words.get(held ? "held" : "refuted")), held, !held);
  }
}
