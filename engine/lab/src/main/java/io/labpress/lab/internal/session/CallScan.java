package io.labpress.lab.internal.session;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds out from class files whether an experiment's code can call a method. It loads none. */
public final class CallScan {
  /** What one class file names: classes, and methods as {@code owner.name}. */
  private record Mentions(List<String> classes, List<String> methods) {}

  private CallScan() {}

  /** Follows the classes that the experiment names, as far as they lie in its folder or jar. */
  public static boolean finds(Class<?> experiment, Class<?> owner, Set<String> methods)
      throws IOException {
    List<String> wanted = methods.stream().map(name -> pathOf(owner) + "." + name).toList();
    // A lambda has no class file of its own.
    Class<?> start = experiment.getNestHost();
    URL home = start.getProtectionDomain().getCodeSource().getLocation();
    Set<String> seen = new HashSet<>(List.of(pathOf(start)));
    Deque<String> open = new ArrayDeque<>(seen);
    // The owner's calls to itself do not count.
    seen.add(pathOf(owner));
    try (URLClassLoader files = new URLClassLoader(new URL[] {home}, null)) {
      while (!open.isEmpty()) {
        URL file = files.findResource(open.remove() + ".class");
        if (file != null) {
          Mentions mentions = read(file);
          if (mentions.methods().stream().anyMatch(wanted::contains)) {
            return true;
          }
          mentions.classes().stream().filter(seen::add).forEach(open::add);
        }
      }
    }
    return false;
  }

  /** Reads the constant pool, which section 4.4 of the JVM's specification lays out. */
  private static Mentions read(URL file) throws IOException {
    try (DataInputStream in = new DataInputStream(new BufferedInputStream(file.openStream()))) {
      in.skipNBytes(8);
      int count = in.readUnsignedShort();
      String[] text = new String[count];
      int[] name = new int[count];
      List<Integer> classes = new ArrayList<>();
      List<int[]> methods = new ArrayList<>();
      for (int i = 1; i < count; i++) {
        switch (in.readUnsignedByte()) {
          case 1 -> text[i] = in.readUTF();
          case 7 -> {
            name[i] = in.readUnsignedShort();
            classes.add(i);
          }
          case 10, 11 -> methods.add(new int[] {in.readUnsignedShort(), in.readUnsignedShort()});
          case 12 -> name[i] = in.readInt() >>> 16;
          case 5, 6 -> {
            in.skipNBytes(8);
            i++;
          }
          case 8, 16, 19, 20 -> in.skipNBytes(2);
          case 15 -> in.skipNBytes(3);
          default -> in.skipNBytes(4);
        }
      }
      return new Mentions(
          classes.stream().map(entry -> text[name[entry]]).toList(),
          methods.stream().map(ref -> text[name[ref[0]]] + "." + text[name[ref[1]]]).toList());
    }
  }

  private static String pathOf(Class<?> type) {
    return type.getName().replace('.', '/');
  }
}
