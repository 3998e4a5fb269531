package io.labpress.zookeeper;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Reads the string literals of a class file (The Java Virtual Machine Specification, 4.4). */
final class StringLiterals {
  private static final int UTF8 = 1;
  private static final int LONG = 5;
  private static final int DOUBLE = 6;
  private static final int STRING = 8;

  private StringLiterals() {}

  static List<String> of(byte[] classFile) throws IOException {
    var in = new DataInputStream(new ByteArrayInputStream(classFile));
    in.skipNBytes(8);
    String[] texts = new String[in.readUnsignedShort()];
    List<Integer> literals = new ArrayList<>();
    int slot = 1;
    while (slot < texts.length) {
      int tag = in.readUnsignedByte();
      switch (tag) {
        case UTF8 -> texts[slot] = in.readUTF();
        case STRING -> literals.add(in.readUnsignedShort());
        case LONG, DOUBLE -> in.skipNBytes(8);
        case 7, 16, 19, 20 -> in.skipNBytes(2);
        case 15 -> in.skipNBytes(3);
        default -> in.skipNBytes(4);
      }
      slot += tag == LONG || tag == DOUBLE ? 2 : 1;
    }
    return literals.stream().map(index -> texts[index]).toList();
  }
}
