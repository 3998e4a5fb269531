package io.labpress.lab.internal.host;

import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Tells passwords by the names of their settings, and remembers them to hide them elsewhere. */
final class Secrets {
  private static final String HIDDEN = "<hidden>";

  /** A shorter one, such as "test", is also an ordinary word of logs and output. */
  private static final int DISTINCTIVE_CHARS = 6;

  /** The longest first, since one may hold another. */
  private final Map<String, Pattern> known =
      new ConcurrentSkipListMap<>(
          (a, b) -> a.length() == b.length() ? a.compareTo(b) : b.length() - a.length());

  /** Compiled only in a run that has settings. */
  private static final class Shapes {
    static final String NAME_END =
        "(?i:(?<!by|com)pass(?:word|wd|phrase)?|pwd|secret|token|credentials?|superdigest"
            + "|masterauth|(?:api|access|secret|private)[._-]?key)";

    static final Pattern NAME = Pattern.compile(NAME_END + "$");

    /** In flags and addresses. A password may hold blanks, so it ends only at the next flag. */
    static final Pattern WITHIN =
        Pattern.compile(
            "(?:%1$s=|--[\\w.-]{0,60}%1$s |://[^\\s/:@]{0,100}:(?=[^\\s/]*@))".formatted(NAME_END)
                + "((?<=:)[^\\s/]*(?=@)|.+?(?= -[DX-]|$))",
            Pattern.DOTALL);
  }

  /** The value of a setting, without the passwords that it is or holds. */
  String hideIn(String name, String value) {
    if (Shapes.NAME.matcher(name).find() && !value.isEmpty()) {
      remember(value);
      return HIDDEN;
    }
    return Shapes.WITHIN.matcher(value).replaceAll(found -> Matcher.quoteReplacement(hide(found)));
  }

  /** The text without any password that a setting has had. */
  String scrub(String text) {
    String scrubbed = text;
    for (Map.Entry<String, Pattern> secret : known.entrySet()) {
      if (scrubbed.contains(secret.getKey())) {
        scrubbed = secret.getValue().matcher(scrubbed).replaceAll(HIDDEN);
      }
    }
    return scrubbed;
  }

  boolean isIn(String text) {
    return known.keySet().stream().anyMatch(text::contains);
  }

  private String hide(MatchResult found) {
    remember(found.group(1));
    // What looked like the rest of it may be a flag, such as -ea.
    remember(found.group(1).split(" -", 2)[0]);
    return found.group().substring(0, found.start(1) - found.start()) + HIDDEN;
  }

  private void remember(String secret) {
    if (secret.length() >= DISTINCTIVE_CHARS) {
      known.computeIfAbsent(secret, Scrubber::word);
    }
  }
}
