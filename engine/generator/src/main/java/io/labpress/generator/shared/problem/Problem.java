package io.labpress.generator.shared.problem;

/** A mistake or a doubt, told to the author. The message names the cause and the fix. */
public record Problem(Severity severity, Location location, String message) {
  /** How much of a long line is shown on each side of the caret. */
  private static final int CONTEXT = 100;

  /** An error fails the build; a warning does not. */
  public enum Severity {
    ERROR,
    WARNING
  }

  public boolean isError() {
    return severity == Severity.ERROR;
  }

  /** The place, the message, the source line and a caret under the column. */
  public String describe() {
    String head = location + ": " + message;
    String line = location.sourceLine();
    if (line.isEmpty()) {
      return head;
    }
    int caret = Math.min(Math.max(0, location.column() - 1), line.length());
    int from = Math.max(0, caret - CONTEXT);
    int to = Math.min(line.length(), caret + CONTEXT);
    String before = (from > 0 ? "..." : "") + line.substring(from, caret);
    String after = line.substring(caret, to) + (to < line.length() ? "..." : "");
    return head + "\n    " + before + after + "\n    " + blank(before) + "^";
  }

  /** As wide in a terminal as the text, where a Chinese character takes two columns. */
  private static String blank(String text) {
    var blank = new StringBuilder();
    text.codePoints()
        .forEach(point -> blank.append(point == '\t' ? "\t" : isWide(point) ? "  " : " "));
    return blank.toString();
  }

  private static boolean isWide(int point) {
    return (point >= 0x2E80 && point <= 0xD7A3)
        || (point >= 0xFF01 && point <= 0xFF60)
        || point >= 0x1F300;
  }
}
