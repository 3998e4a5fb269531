package io.labpress.generator.read.image;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a drawing's size from its root tag: its width and height, or else its view box. */
final class SvgSize {
  private static final int FIRST_BYTES = 16_384;
  private static final Pattern ROOT = Pattern.compile("<svg\\s[^>]*+");
  private static final Pattern WIDTH = length("width");
  private static final Pattern HEIGHT = length("height");
  private static final Pattern VIEW_BOX =
      Pattern.compile("\\sviewBox=[\"']\\s*+(?:[\\d.-]++[\\s,]++){2}([\\d.]++)[\\s,]++([\\d.]++)");

  private SvgSize() {}

  static Optional<PictureSize> of(InputStream svg) throws IOException {
    Matcher root = ROOT.matcher(new String(svg.readNBytes(FIRST_BYTES), StandardCharsets.UTF_8));
    String tag = root.find() ? root.group() : "";
    Matcher width = WIDTH.matcher(tag);
    Matcher height = HEIGHT.matcher(tag);
    Matcher box = VIEW_BOX.matcher(tag);
    if (width.find() && height.find()) {
      return Optional.of(
          new PictureSize(
              pixels(width.group(1), width.group(2)), pixels(height.group(1), height.group(2))));
    }
    return box.find()
        ? Optional.of(new PictureSize(pixels(box.group(1), ""), pixels(box.group(2), "")))
        : Optional.empty();
  }

  private static Pattern length(String attribute) {
    return Pattern.compile("\\s" + attribute + "=[\"']([\\d.]++)(|px|pt|mm|cm|in)[\"']");
  }

  private static int pixels(String amount, String unit) {
    double inInch =
        switch (unit) {
          case "pt" -> 72;
          case "mm" -> 25.4;
          case "cm" -> 2.54;
          case "in" -> 1;
          default -> 96;
        };
    return (int) Math.round(Double.parseDouble(amount) * 96 / inInch);
  }
}
