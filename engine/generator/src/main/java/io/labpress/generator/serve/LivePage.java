package io.labpress.generator.serve;

import java.util.List;
import org.apache.commons.text.StringEscapeUtils;

/** Adds the reload script and the current errors to a previewed page. */
final class LivePage {
  static final String SCRIPT_ADDRESS = "/_labpress/reload.js";

  /** Shown where the blog has no page yet. It reloads like any other. */
  static final String BLANK =
      "<!doctype html><meta charset=\"utf-8\"><title>Labpress</title><p>No page here yet.</p>";

  private static final String ERRORS_STYLE =
      "position:fixed;inset:auto 0 0;z-index:9999;max-height:60vh;overflow:auto;padding:1em;"
          + "background:#3b0d0c;color:#fff;font:14px/1.5 ui-monospace,monospace";

  private LivePage() {}

  /** Browsers move what follows the closing tags into the body, so the page needs no parsing. */
  static String of(String page, Snapshot snapshot) {
    String script =
        "<script src=\"" + SCRIPT_ADDRESS + "\" data-edition=\"" + snapshot.id() + "\"></script>";
    return page + errors(snapshot.errors()) + script;
  }

  private static String errors(List<String> errors) {
    if (errors.isEmpty()) {
      return "";
    }
    return "<details open id=\"labpress-errors\" style=\""
        + ERRORS_STYLE
        + "\"><summary>Errors: "
        + errors.size()
        + "</summary><div style=\"white-space:pre-wrap\">"
        + StringEscapeUtils.escapeHtml4(String.join("\n\n", errors))
        + "</div></details>";
  }
}
