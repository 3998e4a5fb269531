package io.labpress.zookeeper;

import static java.util.stream.Collectors.joining;

import io.labpress.lab.Lab;
import io.labpress.lab.LabException;
import io.labpress.lab.process.Server;
import io.labpress.zookeeper.status.Mode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Servers that replicate one tree. Its clients know every member; a member's know only it. */
public final class ZkEnsemble extends ZkEndpoint {
  private final List<ZkServer> servers;

  private ZkEnsemble(Lab lab, List<Server> processes) {
    super(lab);
    servers =
        IntStream.range(0, processes.size())
            .mapToObj(i -> new ZkServer(lab, processes.get(i), i + 1))
            .toList();
  }

  /** Starts so many members, and returns when all of them serve. */
  public static ZkEnsemble start(Lab lab, int size) throws Exception {
    return start(lab, size, ZkConfig.defaults());
  }

  /** Starts so many members with the same settings. */
  public static ZkEnsemble start(Lab lab, int size, ZkConfig config) throws Exception {
    return start(lab, Collections.nCopies(Math.max(0, size), config));
  }

  /** Starts one member for each configuration. Their {@code myid} counts from 1. */
  public static ZkEnsemble start(Lab lab, List<ZkConfig> configs) throws Exception {
    if (configs.isEmpty()) {
      throw LabException.rejection("An ensemble needs at least one server.");
    }
    return new ZkEnsemble(lab, Server.startAll(lab, new ServerSpecs(lab).ensemble(configs)));
  }

  /** All members, up or not, in the order of their {@code myid}. */
  public List<ZkServer> servers() {
    return servers;
  }

  /** The member with that {@code myid}. */
  public ZkServer server(int id) {
    if (id < 1 || id > servers.size()) {
      throw LabException.rejection(
          "The members are 1 to " + servers.size() + ", without " + id + ".");
    }
    return servers.get(id - 1);
  }

  /** The leader. During an election it waits up to 30 s for the outcome. */
  public ZkServer leader() throws Exception {
    List<ZkServer> leaders = new ArrayList<>();
    lab.await(
        "exactly one leader",
        () -> {
          leaders.clear();
          leaders.addAll(serving(Mode.LEADER));
          return leaders.size() == 1;
        });
    return leaders.get(0);
  }

  /** The members that serve as followers now. */
  public List<ZkServer> followers() {
    return serving(Mode.FOLLOWER);
  }

  /** The member that the client is connected to now. */
  public ZkServer serverOf(ZkClient client) {
    int port = client.remotePort().orElse(-1);
    return servers.stream()
        .filter(server -> server.port() == port)
        .findFirst()
        .orElseThrow(() -> new LabException("The client has no direct connection to a member."));
  }

  @Override
  String addresses() {
    return servers.stream().map(ZkServer::addresses).collect(joining(","));
  }

  private List<ZkServer> serving(Mode mode) {
    return servers.stream().filter(server -> server.mode().equals(Optional.of(mode))).toList();
  }
}
