package io.labpress.generator.shared.text;

import java.util.regex.Pattern;

/** Keeps a text one argument in a command that someone will paste. */
public final class Shell {
  private static final Pattern PLAIN = Pattern.compile("[\\p{L}\\p{N}_./=-]+");

  private Shell() {}

  public static String word(String text) {
    return PLAIN.matcher(text).matches() ? text : "'" + text.replace("'", "'\\''") + "'";
  }
}
