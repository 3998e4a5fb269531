package io.labpress.lab.process;

import io.labpress.lab.LabException;
import io.labpress.lab.adapter.Bench;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The ports of servers that start together, and the ways by which they reach each other's. */
final class Peers {
  /** The port to which one member connects, to reach a port of another. They count from 0. */
  interface Route {
    Route DIRECT = (from, to, port) -> port;

    int to(int from, int to, int port) throws IOException;
  }

  private final Bench bench;
  private final Route route;
  private final List<Integer> mainPorts = new ArrayList<>();
  private final Map<String, Integer> namedPorts = new LinkedHashMap<>();

  Peers(Bench bench, int size, Route route) throws IOException {
    this.bench = bench;
    this.route = route;
    for (int i = 0; i < size; i++) {
      mainPorts.add(bench.leasePort());
    }
  }

  Map<String, Integer> namedPorts() {
    return namedPorts;
  }

  /** A member's main port or, with a name, a further one, which is leased at its first mention. */
  int port(int member, @Nullable String name) throws IOException {
    if (name == null) {
      return mainPorts.get(member);
    }
    Integer port = namedPorts.get(name);
    if (port == null) {
      port = bench.leasePort();
      namedPorts.put(name, port);
    }
    return port;
  }

  int reach(int from, int to, @Nullable String name) throws IOException {
    if (to < 0 || to >= mainPorts.size()) {
      throw LabException.rejection(
          "There is no {peer:%d}: the servers are 1 to %d.".formatted(to + 1, mainPorts.size()));
    }
    return from == to ? port(to, name) : route.to(from, to, port(to, name));
  }
}
