package io.labpress.lab.internal.host;

import io.labpress.lab.record.Tool;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Takes passwords, and what identifies this machine, out of text that may be published. */
public final class Scrubber {
  private final LocalPaths allPaths;
  private final LocalPaths handedOutPaths;
  private final Secrets secrets = new Secrets();
  private @Nullable HostName host;
  private volatile boolean hostWasHandedOut;

  public Scrubber(RunSettings settings) {
    allPaths = LocalPaths.all(settings);
    handedOutPaths = LocalPaths.handedOut(settings);
  }

  /** For a log: without passwords, local paths, the host's name and the user's name. */
  public String scrub(String text) {
    String withoutHost = host().scrub(scrubPaths(secrets.scrub(text)));
    return word(System.getProperty("user.name")).matcher(withoutHost).replaceAll("<user>");
  }

  /** A password in the setting is hidden there, and from now on in logs and recordings. */
  public Tool.Setting scrub(Tool.Setting setting) {
    String value = secrets.hideIn(setting.name(), setting.value());
    return new Tool.Setting(scrubPaths(setting.name()), scrub(value));
  }

  /** The text without local paths. Others, such as those of znodes, stay. */
  public String scrubPaths(String text) {
    return allPaths.scrub(text);
  }

  /**
   * For the experiment's own text: without what the lab gave it. The names of hosts and users are
   * often ordinary words, which must stay where the author wrote them.
   */
  public String scrubRecorded(String text) {
    String scrubbed = handedOutPaths.scrub(secrets.scrub(text));
    return hostWasHandedOut ? host().scrub(scrubbed) : scrubbed;
  }

  /** Likewise, but with {@code [path]}: in SVG and HTML, angle brackets would open a tag. */
  public String scrubMarkup(String markup) {
    if (scrubRecorded(markup).equals(markup)) {
      return markup;
    }
    StringBuilder scrubbed = new StringBuilder();
    // No piece holds a whole tag, so each pair of brackets in it is a placeholder.
    for (String piece : markup.split("(?<=[<>])", -1)) {
      scrubbed.append(scrubRecorded(piece).replaceAll("<(path|host|hidden)>", "[$1]"));
    }
    return scrubbed.toString();
  }

  /** For bytes that cannot be changed. */
  public boolean holdsPathOrPassword(String text) {
    return handedOutPaths.isIn(text) || secrets.isIn(text);
  }

  /** Notes whether an answer that the experiment gets unchanged names the host. */
  public void watch(String answer) {
    if (!hostWasHandedOut && host().isIn(answer)) {
      hostWasHandedOut = true;
    }
  }

  private synchronized HostName host() {
    if (host == null) {
      host = HostName.ofThisMachine();
    }
    return host;
  }

  static Pattern word(String word) {
    return Pattern.compile("(?<![A-Za-z0-9<])" + Pattern.quote(word) + "(?![A-Za-z0-9])");
  }
}
