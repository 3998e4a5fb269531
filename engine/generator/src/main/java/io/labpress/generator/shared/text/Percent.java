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
    byte[] bytes = path.getBytes(UTF_8);
    byte[] out = new byte[3 * bytes.length];
    int length = 0;
    for (byte b : bytes) {
      if (b > 0 && (Character.isLetterOrDigit(b) || "/-._~@".indexOf(b) >= 0)) {
        out[length++] = b;
      } else {
        out[length++] = '%';
        out[length++] = (byte) HEX.toHighHexDigit(b);
        out[length++] = (byte) HEX.toLowHexDigit(b);
      }
    }
    return length == bytes.length ? path : new String(out, 0, length, UTF_8);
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
