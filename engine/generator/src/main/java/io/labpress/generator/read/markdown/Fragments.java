package io.labpress.generator.read.markdown;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The HTML before, between and after a document's slots, packed to take little memory. */
@SuppressWarnings("ArrayRecordComponent") // Nobody changes the bytes, and equals compares them.
public record Fragments(byte[] utf8) {
  /** Stands for a slot. Clean text never holds it. */
  static final char GAP = '\0';

  /** One more than there are slots. */
  public List<String> list() {
    List<String> fragments = new ArrayList<>();
    byte[] bytes = utf8;
    int from = 0;
    for (int at = 0; at < bytes.length; at++) {
      if (bytes[at] == GAP) {
        fragments.add(new String(bytes, from, at - from, UTF_8));
        from = at + 1;
      }
    }
    fragments.add(new String(bytes, from, bytes.length - from, UTF_8));
    return fragments;
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Fragments that && Arrays.equals(utf8, that.utf8);
  }

  @Override
  public int hashCode() {
    return Arrays.hashCode(utf8);
  }
}
