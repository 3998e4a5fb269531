package io.labpress.generator.problem;

/** A mistake or a doubt, told to the author. The message names the cause and the fix. */
public record Problem(Severity severity, Location location, String message) {
  /** An error fails the build; a warning does not. */
  public enum Severity {
    ERROR,
    WARNING
  }

  /** The place, the message, the source line and a caret under the column. */
  public String describe() {
    String head = location + ": " + message;
    String line = location.sourceLine();
    if (line.isEmpty()) {
      return head;
    }
    return head + "\n    " + line + "\n    " + " ".repeat(Math.max(0, location.column() - 1)) + "^";
  }
}
