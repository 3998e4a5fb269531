package io.labpress.zookeeper.status;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The name and value pairs in a server's answer. */
final class AnswerFields {
  private final Map<String, String> values = new LinkedHashMap<>();

  AnswerFields(Stream<String> pairs, String separator) {
    pairs
        .map(pair -> pair.split(separator, 2))
        .filter(parts -> parts.length == 2)
        .forEach(parts -> values.put(parts[0], parts[1]));
  }

  String text(String name) {
    String value = values.get(name);
    if (value == null) {
      throw new IllegalArgumentException(
          "The server reports no " + name + ". It reports: " + String.join(", ", like(name)));
    }
    return value;
  }

  long whole(String name) {
    return Long.parseLong(text(name));
  }

  long hex(String name) {
    return parseHex(text(name));
  }

  /** Unsigned, because a server whose id is above 127 sets the top bit of its session ids. */
  static long parseHex(String prefixed) {
    return Long.parseUnsignedLong(prefixed.substring("0x".length()), 16);
  }

  /** {@code mntr} has hundreds of names, so those that end in the same word come alone. */
  private List<String> like(String name) {
    String lastWord = name.substring(name.lastIndexOf('_') + 1);
    List<String> similar = values.keySet().stream().filter(key -> key.endsWith(lastWord)).toList();
    return similar.isEmpty() ? List.copyOf(values.keySet()) : similar;
  }
}
