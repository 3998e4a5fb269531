package io.labpress.generator.shared.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.util.HexFormat;

/** Percent-encoding of paths, in UTF-8. */
public final class Percent {
  private static final HexFormat HEX = HexFormat.of().withUpperCase();

  private Percent() {}

  /** Leaves only slashes and the characters that never mean anything in a URL. */
  public static String encode(String path) {
    var out = new StringBuilder(path.length());
    for (byte b : path.getBytes(UTF_8)) {
      if (b > 0 && (Character.isLetterOrDigit(b) || "/-._~@".indexOf(b) >= 0)) {
        out.append((char) b);
      } else {
        out.append('%').append(HEX.toHexDigits(b));
      }
    }
    return out.toString();
  }

  /** A plus sign stays one, and so does a percent sign that starts no code. */
  public static String decode(String path) {
    if (path.indexOf('%') < 0) {
      return path;
    }
    String strict = path.replaceAll("%(?!\\p{XDigit}{2})", "%25").replace("+", "%2B");
    return URLDecoder.decode(strict, UTF_8);
  }
}
