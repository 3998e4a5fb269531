package io.labpress.generator.shared.text;

import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;
import org.jspecify.annotations.Nullable;

/** Keeps text as text, in HTML, SVG and XML alike. */
public final class Markup {
  /** Control sequences (colours, cursor moves), commands (titles, links) and charset switches. */
  private static final Pattern TERMINAL_CODE =
      Pattern.compile(
          "\\e(?:\\[[0-?]*+[ -/]*+[@-~]|\\][^\\a\\e\\n]*+(?:\\a|\\e\\\\)|[()][0-9A-Z])");

  private static final char CONTROL_PICTURES = '\u2400';
  private static final char REPLACEMENT = '\uFFFD';

  private Markup() {}

  /** Cleans the text and makes it safe between tags and in a quoted attribute. */
  public static String escape(String text) {
    if (needsNoEscape(text)) {
      return text;
    }
    String clean = clean(text);
    var out = new StringBuilder(clean.length() + 16);
    appendEscaped(out, clean, 0, clean.length());
    return out.toString();
  }

  /** Escapes part of a text that is already clean. */
  public static void appendEscaped(StringBuilder out, String clean, int from, int to) {
    int plainFrom = from;
    for (int i = from; i < to; i++) {
      char c = clean.charAt(i);
      String entity = c > '>' ? null : entityOf(c);
      if (entity != null) {
        out.append(clean.substring(plainFrom, i)).append(entity);
        plainFrom = i + 1;
      }
    }
    out.append(clean.substring(plainFrom, to));
  }

  /** The characters that HTML's character references stand for. */
  public static String unescape(String html) {
    return html.indexOf('&') < 0 ? html : StringEscapeUtils.unescapeHtml4(html);
  }

  /**
   * Drops terminal codes, makes every line end a line feed, and shows what XML forbids as a visible
   * sign, such as ␀.
   */
  public static String clean(String text) {
    if (isClean(text)) {
      return text;
    }
    String lines = TERMINAL_CODE.matcher(text).replaceAll("").replace("\r\n", "\n");
    var out = new StringBuilder(lines.length());
    lines.codePoints().forEach(point -> out.appendCodePoint(visible(point)));
    return out.toString();
  }

  private static boolean needsNoEscape(String text) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (!isPlain(c) || (c <= '>' && entityOf(c) != null)) {
        return false;
      }
    }
    return true;
  }

  private static @Nullable String entityOf(char c) {
    return switch (c) {
      case '&' -> "&amp;";
      case '<' -> "&lt;";
      case '>' -> "&gt;";
      case '"' -> "&quot;";
      case '\'' -> "&#39;";
      default -> null;
    };
  }

  private static boolean isClean(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (!isPlain(text.charAt(i))) {
        return false;
      }
    }
    return true;
  }

  private static boolean isPlain(char c) {
    return c < 0x7F ? c >= ' ' || c == '\n' || c == '\t' : c > 0x9F && !isBroken(c);
  }

  private static boolean isBroken(char c) {
    return Character.isSurrogate(c) || c >= 0xFFFE;
  }

  private static int visible(int point) {
    if (point > Character.MAX_VALUE || isPlain((char) point)) {
      return point;
    }
    if (point == '\r') {
      return '\n';
    }
    return point < ' ' ? CONTROL_PICTURES + point : REPLACEMENT;
  }
}
