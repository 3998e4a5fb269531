package io.labpress.generator.read.markdown;

import com.vladsch.flexmark.ast.FencedCodeBlock;
import com.vladsch.flexmark.ast.IndentedCodeBlock;
import com.vladsch.flexmark.util.sequence.BasedSequence;
import io.labpress.generator.read.highlight.Highlighter;
import io.labpress.generator.shared.problem.Location;
import io.labpress.generator.shared.text.Markup;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.regex.Pattern;

/** Writes fenced and indented code. */
final class CodeBlocks {
  private static final String OPT_IN = "references";
  private static final Pattern INFO_SEPARATOR = Pattern.compile("[\\s{,]+");

  /** A lexer takes this for part of a name, and so leaves it in one piece. */
  private static final String STAND_IN = "labpressReference0";

  private final DocumentBuilder page;

  CodeBlocks(DocumentBuilder page) {
    this.page = page;
  }

  void indented(IndentedCodeBlock block) {
    open("");
    page.text(block.getContentChars().toString().stripTrailing());
    close();
  }

  void fenced(FencedCodeBlock block) {
    List<String> info = List.of(INFO_SEPARATOR.split(block.getInfo().toString(), -1));
    if (SnippetFences.isSnippet(info)) {
      page.snippets().add(block, info, () -> write(block, info));
    } else {
      write(block, info);
    }
  }

  private void write(FencedCodeBlock block, List<String> info) {
    String language = info.get(0).equals(OPT_IN) ? "" : info.get(0);
    var lines = new StringBuilder();
    block.getContentLines().forEach(line -> lines.append(Texts.typed(line)));
    String code = lines.toString();
    code = code.endsWith("\n") ? code.substring(0, code.length() - 1) : code;
    page.read(code);
    open(language);
    if (info.contains(OPT_IN)) {
      withReferences(code, language, block.getContentChars());
    } else {
      page.raw(Highlighter.html(code, language));
    }
    close();
  }

  private void withReferences(String code, String language, BasedSequence chars) {
    var masked = new StringBuilder();
    List<Reference> references = new ArrayList<>();
    IntFunction<Location> locate = index -> page.at(chars.getIndexOffset(index));
    for (Phrase.Part part : ReferenceScanner.split(code, locate, page.problems())) {
      if (part instanceof Phrase.Words words) {
        masked.append(words.text());
      } else if (part instanceof Phrase.Cite cite) {
        masked.append(STAND_IN);
        references.add(cite.reference());
      }
    }
    List<String> pieces =
        List.of(Highlighter.html(masked.toString(), language).split(STAND_IN, -1));
    if (pieces.size() != references.size() + 1) {
      throw new MarkdownLimits.Exceeded(
          chars.getStartOffset(),
          "This code cannot be highlighted around its references. Name no language for the fence.");
    }
    for (int i = 0; i < references.size(); i++) {
      page.raw(pieces.get(i)).slot(new Slot.Cite(references.get(i), Slot.Place.VERBATIM));
    }
    page.raw(pieces.get(references.size()));
  }

  private void open(String language) {
    page.raw("<pre class=\"code\" tabindex=\"0\"");
    if (!language.isEmpty()) {
      page.raw(" data-lang=\"").raw(Markup.escape(language)).raw("\"");
    }
    page.raw("><code>");
  }

  private void close() {
    page.raw("</code></pre>\n");
  }
}
