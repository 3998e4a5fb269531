package io.labpress.lab.process;

import io.labpress.lab.LabException;
import io.labpress.lab.adapter.Bench;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The ports and the folder of one server, and their places in its command and files. */
final class Placeholders {
  private static final Pattern ANY = Pattern.compile("\\{(folder|port|port:([\\w.-]+))}");

  private final Bench bench;
  private final Path folder;
  private final int port;
  private final Map<String, Integer> namedPorts;

  /** Servers that start together share {@code namedPorts}. */
  Placeholders(Bench bench, String server, Map<String, Integer> namedPorts) throws IOException {
    this.bench = bench;
    this.folder = bench.newFolder(server);
    this.port = bench.leasePort();
    this.namedPorts = namedPorts;
  }

  Path folder() {
    return folder;
  }

  int port() {
    return port;
  }

  int port(String name) {
    Integer named = namedPorts.get(name);
    if (named == null) {
      throw LabException.rejection(
          "No {port:" + name + "} was used, only " + namedPorts.keySet() + ".");
    }
    return named;
  }

  List<Integer> allPorts() {
    return Stream.concat(Stream.of(port), namedPorts.values().stream()).toList();
  }

  String fill(String text) throws IOException {
    Matcher matcher = ANY.matcher(text);
    StringBuilder filled = new StringBuilder();
    while (matcher.find()) {
      matcher.appendReplacement(filled, Matcher.quoteReplacement(valueOf(matcher)));
    }
    return matcher.appendTail(filled).toString();
  }

  private String valueOf(Matcher placeholder) throws IOException {
    String name = placeholder.group(2);
    if (name == null) {
      return placeholder.group(1).equals("port") ? String.valueOf(port) : folder.toString();
    }
    if (!namedPorts.containsKey(name)) {
      namedPorts.put(name, bench.leasePort());
    }
    return String.valueOf(port(name));
  }
}
