package io.labpress.generator.serve;

import io.labpress.generator.shared.text.Markup;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Adds the preview's scripts and the current errors to a page. */
final class LivePage {
  static final List<String> SCRIPTS = List.of("/_labpress/reload.js", "/_labpress/panel.js");

  /** Shown where the blog has no page yet. It reloads like any other. */
  static final String BLANK =
      "<!doctype html><meta charset=\"utf-8\"><title>Labpress</title><p>No page here yet.</p>";

  private static final Pattern DOCTYPE =
      Pattern.compile("(?is)(\\s*<!--.*?-->)*+\\s*<!doctype[^>]*>");

  private LivePage() {}

  /**
   * Before all markup, where nothing that a template leaves open can swallow them. Browsers put
   * them into the head, and still take the attributes of the page's own {@code html} tag.
   */
  static String of(String page, Snapshot snapshot) {
    Matcher doctype = DOCTYPE.matcher(page);
    int start = doctype.lookingAt() ? doctype.end() : 0;
    var live = new StringBuilder().append(page, 0, start).append(errors(snapshot.errors()));
    for (String script : SCRIPTS) {
      live.append(
          "<script src=\"" + script + "\" data-edition=\"" + snapshot.id() + "\"></script>");
    }
    return live.append(page, start, page.length()).toString();
  }

  private static String errors(List<String> errors) {
    if (errors.isEmpty()) {
      return "";
    }
    return errors.stream()
        .map(error -> "<p>" + Markup.escape(error) + "</p>")
        .collect(Collectors.joining("", "<template id=\"labpress-errors\">", "</template>"));
  }
}
