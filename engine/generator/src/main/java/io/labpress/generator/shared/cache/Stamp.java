package io.labpress.generator.shared.cache;

import static java.nio.charset.StandardCharsets.UTF_8;

/** Makes one number of some inputs, which differs whenever they or their order do. */
public final class Stamp {
  private final StringBuilder text = new StringBuilder();

  /** Takes texts, numbers and whatever else says all of itself in {@code toString}. */
  public static Stamp of(Object... parts) {
    return new Stamp().and(parts);
  }

  public Stamp and(Object... parts) {
    for (Object part : parts) {
      text.append(part).append('\0');
    }
    return this;
  }

  public long value() {
    return Checksums.of(text.toString().getBytes(UTF_8));
  }
}
