package io.labpress.generator.reference;

import io.labpress.generator.markdown.Fragments;
import io.labpress.generator.text.Inline;
import io.labpress.generator.text.PlainText;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** An article's body with its gaps filled. It is put together on demand, and not kept. */
public final class Body {
  private final Fragments fragments;
  private final List<Block> fillings;

  Body(Fragments fragments, List<Block> fillings) {
    this.fragments = fragments;
    this.fillings = fillings;
  }

  public List<Block> blocks() {
    List<String> html = fragments.list();
    List<Block> blocks = new ArrayList<>();
    var run = new StringBuilder(html.get(0));
    for (int i = 0; i < fillings.size(); i++) {
      if (fillings.get(i) instanceof Block.Html filling) {
        run.append(filling.html());
      } else {
        blocks.add(new Block.Html(run.toString()));
        blocks.add(fillings.get(i));
        run.setLength(0);
      }
      run.append(html.get(i + 1));
    }
    blocks.add(new Block.Html(run.toString()));
    return blocks;
  }

  /** Only what came from outside the article's file, which is cheap to look through. */
  public List<Block> fillings() {
    return fillings;
  }

  /** What a search should find: prose, code, output, captions and tables, without markup. */
  public String plainText() {
    var text = new StringJoiner(" ");
    for (Block block : blocks()) {
      textOf(block).filter(part -> !part.isEmpty()).forEach(text::add);
    }
    return text.toString();
  }

  private static Stream<String> textOf(Block block) {
    if (block instanceof Block.Html html) {
      return Stream.of(PlainText.of(html.html()));
    }
    if (block instanceof Block.Source source) {
      return Stream.of(PlainText.of(source.html()));
    }
    if (block instanceof Block.Output output) {
      return Stream.of(output.caption().text(), output.text().replaceAll("\\s+", " ").strip());
    }
    return wordsOf(block).stream().map(Inline::text);
  }

  private static List<Inline> wordsOf(Block block) {
    List<Inline> words = new ArrayList<>();
    if (block instanceof Block.Table table) {
      words.addAll(List.of(table.caption(), table.corner()));
      words.addAll(table.columns());
      for (Block.Row row : table.rows()) {
        words.add(row.heading());
        row.cells().forEach(cell -> words.add(cell.words()));
      }
    } else if (block instanceof Block.Chart chart) {
      words.addAll(List.of(chart.caption(), chart.xAxis(), chart.yAxis()));
      chart.series().forEach(series -> words.add(series.name()));
    } else if (block instanceof Block.Demo demo) {
      words.add(demo.caption());
      demo.steps().forEach(step -> words.add(step.caption()));
    } else if (block instanceof Block.Versions versions) {
      versions.claims().forEach(row -> words.add(row.claim()));
      versions.values().forEach(row -> words.add(row.name()));
    }
    return words;
  }
}
