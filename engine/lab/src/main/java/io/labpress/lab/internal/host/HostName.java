package io.labpress.lab.internal.host;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds a machine's name in text, alone or with its domain. */
final class HostName {
  private final String name;
  private final Pattern mention;
  private final boolean plainWord;
  private final Supplier<String> lookUp;
  private @Nullable String canonical;

  /** {@code lookUp} may be slow, so it is asked only about a domain that {@code name} lacks. */
  HostName(String name, Supplier<String> lookUp) {
    String firstLabel = name.split("\\.", 2)[0];
    this.name = name;
    this.lookUp = lookUp;
    this.plainWord = firstLabel.chars().allMatch(Character::isLetter);
    this.mention =
        Pattern.compile(
            Scrubber.word(firstLabel).pattern() + "((?:\\.[\\w-]+)*+)", Pattern.CASE_INSENSITIVE);
  }

  static HostName ofThisMachine() {
    try {
      // InetAddress would ask a name server, which can take seconds.
      List<String> command = Platform.WINDOWS ? List.of("hostname") : List.of("uname", "-n");
      return new HostName(Programs.output(command).strip(), HostName::canonicalName);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new HostException("Interrupted while asking for the host's name.", e);
    }
  }

  String scrub(String text) {
    return mention.matcher(text).replaceAll(found -> Matcher.quoteReplacement(replacement(found)));
  }

  private String replacement(MatchResult found) {
    String dotted = found.group();
    String afterName = found.group(1);
    if (afterName.isEmpty()) {
      return "<host>";
    }
    String qualified = name.contains(".") && begins(dotted, name) ? name : canonical();
    if (qualified.contains(".") && begins(dotted, qualified)) {
      return "<host>" + dotted.substring(qualified.length());
    }
    // On a machine called vm, vm.swappiness is a setting; build-07.log can only be named after one.
    return plainWord ? dotted : "<host>" + afterName;
  }

  private static boolean begins(String dotted, String labels) {
    return (dotted + ".")
        .toLowerCase(Locale.ROOT)
        .startsWith(labels.toLowerCase(Locale.ROOT) + ".");
  }

  private synchronized String canonical() {
    if (canonical == null) {
      canonical = lookUp.get();
    }
    return canonical;
  }

  private static String canonicalName() {
    try {
      return InetAddress.getLocalHost().getCanonicalHostName();
    } catch (UnknownHostException e) {
      // Then no server has learnt a domain to print either.
      return "";
    }
  }
}
