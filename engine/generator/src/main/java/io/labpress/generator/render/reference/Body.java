package io.labpress.generator.render.reference;

import io.labpress.generator.read.markdown.Document;
import io.labpress.generator.read.markdown.Slot;
import io.labpress.generator.shared.text.Inline;
import io.labpress.generator.shared.text.VisibleText;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** An article's body with its gaps filled. It is put together on demand, and not kept. */
public final class Body {
  private final Document document;
  private final List<Block> fillings;

  Body(Document document, List<Block> fillings) {
    this.document = document;
    this.fillings = fillings;
  }

  public List<Block> blocks() {
    List<String> html = document.html().list();
    List<Block> blocks = new ArrayList<>();
    var run = new StringBuilder(html.get(0));
    for (int i = 0; i < fillings.size(); i++) {
      Block filling = fillings.get(i);
      String after = html.get(i + 1);
      if (filling instanceof Block.Html inline) {
        run.append(inline.html()).append(after);
      } else {
        boolean inParagraph =
            document.slots().get(i) instanceof Slot.Cite cite
                && cite.place() == Slot.Place.LINE_OF_PARAGRAPH;
        blocks.add(new Block.Html(inParagraph ? closeParagraph(run.toString()) : run.toString()));
        blocks.add(filling);
        run = new StringBuilder(inParagraph ? reopenParagraph(after) : after);
      }
    }
    blocks.add(new Block.Html(run.toString()));
    return blocks;
  }

  private static String closeParagraph(String before) {
    String html = before.stripTrailing();
    return html.endsWith("<p>")
        ? html.substring(0, html.length() - "<p>".length())
        : html + "</p>\n";
  }

  private static String reopenParagraph(String after) {
    return after.startsWith("</p>")
        ? after.substring("</p>".length())
        : "<p>" + after.stripLeading();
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

  /** The part of {@link #plainText} that comes from outside the article's file, gap by gap. */
  public List<List<String>> plainTextOfFillings() {
    return fillings.stream().map(block -> textOf(block).toList()).toList();
  }

  private static Stream<String> textOf(Block block) {
    if (block instanceof Block.Html html) {
      return Stream.of(VisibleText.of(html.html()));
    }
    if (block instanceof Block.Source source) {
      return Stream.of(VisibleText.of(source.html()));
    }
    if (block instanceof Block.Output output) {
      return Stream.of(output.caption().text(), output.text().replaceAll("\\s+", " ").strip());
    }
    return wordsOf(block).stream().map(Inline::text).distinct();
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
      for (Block.Series series : chart.series()) {
        words.add(series.name());
        series.points().forEach(point -> words.add(point.x().words()));
      }
    } else if (block instanceof Block.Demo demo) {
      words.add(demo.caption());
      demo.actors().forEach(actor -> words.add(actor.name()));
      demo.steps().forEach(step -> addWords(step, words));
    } else if (block instanceof Block.Versions versions) {
      versions.claims().forEach(row -> words.add(row.claim()));
      for (Block.ValueRow row : versions.values()) {
        words.add(row.name());
        row.values().forEach(value -> value.ifPresent(words::add));
      }
    }
    return words;
  }

  private static void addWords(Block.Step step, List<Inline> words) {
    words.addAll(List.of(step.caption(), Inline.of(step.message())));
    for (Block.State state : step.states()) {
      state.fields().forEach(field -> words.addAll(List.of(field.name(), field.value())));
    }
  }
}
