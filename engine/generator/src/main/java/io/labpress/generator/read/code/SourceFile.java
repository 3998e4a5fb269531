package io.labpress.generator.read.code;

import io.labpress.generator.shared.problem.Location;
import io.labpress.generator.shared.text.SourceText;
import java.util.List;

/** One Java file as it was when the index was read. This text is what gets compiled. */
public final class SourceFile {
  private final String name;
  private final String text;
  private final String digest;
  private final Outline outline;

  SourceFile(String name, String text) {
    this.name = name;
    this.text = text;
    List<Token> tokens = Lexer.tokensOf(text);
    var code = new StringBuilder();
    for (Token token : tokens) {
      code.append(token.text().length()).append(':').append(token.text());
    }
    this.digest = new Digest().add(code.toString()).finish();
    this.outline = Outline.of(tokens);
  }

  /** Relative to the blog, with forward slashes. */
  public String name() {
    return name;
  }

  /** Without a byte-order mark, and with line feeds as line ends. */
  public String text() {
    return text;
  }

  /** The same for any comments and layout. */
  public String digest() {
    return digest;
  }

  /** Whether the code holds exactly this string literal. */
  public boolean hasString(String value) {
    return outline.strings().contains(value);
  }

  /** The place of the char at this offset in {@link #text}. */
  public Location locate(int offset) {
    return new SourceText(name, text).at(offset);
  }

  Outline outline() {
    return outline;
  }

  /** A half-typed file declares nothing yet, but still stands for the class it is named after. */
  List<String> types() {
    String stem = name.substring(name.lastIndexOf('/') + 1, name.length() - ".java".length());
    return outline.types().isEmpty() ? List.of(stem) : outline.types();
  }

  String qualify(String simpleName) {
    return outline.packageName().isEmpty() ? simpleName : outline.packageName() + "." + simpleName;
  }
}
