package io.labpress.generator.read.markdown;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The HTML before, between and after a document's slots, packed to take little memory. */
public final class Fragments {
  /** Stands for a slot. Clean text never holds it. */
  static final char GAP = '\0';

  private final byte[] utf8;

  /** Takes the bytes over; the caller must not change them. */
  public Fragments(byte[] utf8) {
    this.utf8 = utf8;
  }

  /** One more than there are slots. */
  public List<String> list() {
    String all = new String(utf8, UTF_8);
    List<String> fragments = new ArrayList<>();
    int from = 0;
    for (int gap = all.indexOf(GAP); gap >= 0; gap = all.indexOf(GAP, from)) {
      fragments.add(all.substring(from, gap));
      from = gap + 1;
    }
    fragments.add(all.substring(from));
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

  /** The packed form, which must not be changed. */
  public byte[] bytes() {
    return utf8;
  }
}
