package io.labpress.generator.render;

import io.labpress.generator.reference.Block;
import io.labpress.generator.render.theme.Words;
import io.labpress.generator.render.view.Blocks;
import io.labpress.generator.render.view.Origin;
import io.labpress.generator.text.Inline;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Lays out claims and values by server version. */
final class VersionTables {
  private static final Blocks.Outcome MISSING = new Blocks.Outcome(Inline.of("—"), false, false);

  private VersionTables() {}

  static Blocks.Versions viewOf(Block.Versions table, Origin origin, Words words) {
    List<Blocks.Version> versions = new ArrayList<>();
    table.versions().forEach(name -> versions.add(new Blocks.Version(name, versions.isEmpty())));
    List<Blocks.VersionRow> rows = new ArrayList<>();
    for (Block.ClaimRow row : table.claims()) {
      List<Blocks.Outcome> cells =
          row.held().stream()
              .map(cell -> cell.map(held -> verdict(held, words)).orElse(MISSING))
              .toList();
      rows.add(new Blocks.VersionRow(row.claim(), Set.copyOf(row.held()).size() > 1, cells));
    }
    for (Block.ValueRow row : table.values()) {
      List<Blocks.Outcome> cells =
          row.values().stream()
              .map(
                  cell ->
                      cell.map(value -> new Blocks.Outcome(value, false, false)).orElse(MISSING))
              .toList();
      rows.add(new Blocks.VersionRow(row.name(), false, cells));
    }
    return new Blocks.Versions(origin, versions, rows);
  }

  private static Blocks.Outcome verdict(boolean held, Words words) {
    return new Blocks.Outcome(Inline.of(words.get(held ? "held" : "refuted")), held, !held);
  }
}
