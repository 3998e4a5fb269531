package io.labpress.generator.read.highlight;

import io.labpress.generator.shared.text.Markup;
import java.util.List;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Marks up a session at a console: prompts, what was typed, and what was printed. */
final class Transcripts {
  /**
   * Of shells, with or without a user and host, of Windows, and of clients such as zkCli and
   * redis-cli.
   */
  private static final Pattern PROMPT =
      Pattern.compile(
          "(?:\\([^)]++\\) )?(?:[$❯]|\\[?[\\w.-]++@[^$#%]{1,200}[$#%])(?: |$)"
              + "|(?:PS )?[A-Z]:\\\\[^>]*+> ?|\\[zk: [^]]*+] |\\w[\\w.:\\[\\]-]*+(?<!-)> |\\w++=[#>] |>>> ");

  /** Output often starts a line with these, so they count only where there is no other prompt. */
  private static final Pattern BARE_PROMPT = Pattern.compile("[#%>] ");

  private Transcripts() {}

  static String html(String session) {
    List<String> lines = List.of(session.split("\n", -1));
    Pattern prompts =
        lines.stream().anyMatch(line -> PROMPT.matcher(line).lookingAt()) ? PROMPT : BARE_PROMPT;
    var html = new StringJoiner("\n");
    boolean continued = false;
    for (String line : lines) {
      Matcher prompt = (continued ? BARE_PROMPT : prompts).matcher(line);
      int start = prompt.lookingAt() ? prompt.end() : 0;
      if (start > 0 || continued) {
        String typed =
            "<span class=command>" + Highlighter.lexed(line.substring(start), "sh") + "</span>";
        html.add(
            start == 0
                ? typed
                : "<span class=prompt>"
                    + Markup.escape(line.substring(0, start))
                    + "</span>"
                    + typed);
        continued = line.endsWith("\\");
      } else {
        html.add(Markup.escape(line));
      }
    }
    return html.toString();
  }
}
