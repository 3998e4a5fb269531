package io.labpress.zookeeper;

import io.labpress.lab.LabException;
import java.util.List;

/** How the members of an ensemble know each other: in {@code zoo.cfg}, and in a hosts file. */
record MemberList(List<ZkConfig> configs, boolean linked) {
  MemberList {
    if (linked && configs.stream().anyMatch(MemberList::reconfigures)) {
      throw LabException.rejection(
          "An experiment that cuts or delays members cannot set reconfigEnabled: the leader would"
              + " give them its own addresses, which go round their links.");
    }
  }

  /** The lines of one member's {@code zoo.cfg}. */
  String linesOf(int self) {
    // Without this line ZooKeeper runs an ensemble of one as a standalone server.
    StringBuilder lines = new StringBuilder("standaloneEnabled=false\n");
    for (int id = 1; id <= configs.size(); id++) {
      String host = linked && id == self ? hostName(id) : "127.0.0.1";
      String type = configs.get(id - 1).settings().getOrDefault("peerType", "participant");
      lines.append(
          "server.%1$s=%2$s:{peer:%1$s:quorum%1$s}:{peer:%1$s:election%1$s}:%3$s\n"
              .formatted(id, host, type));
    }
    return lines.toString();
  }

  /**
   * In an election, a member with a higher id hangs up on a lower one and calls back, at the
   * address that the caller gave, which would go round the link. Only if that address is a wildcard
   * does {@code QuorumCnxManager} use its own list. So each member has a name that is loopback to
   * itself and the wildcard to the others. Nothing binds or connects to that wildcard.
   */
  String hostsOf(int self) {
    StringBuilder hosts = new StringBuilder("127.0.0.1 localhost\n");
    for (int id = 1; linked && id <= configs.size(); id++) {
      hosts.append(id == self ? "127.0.0.1 " : "0.0.0.0 ").append(hostName(id)).append('\n');
    }
    return hosts.toString();
  }

  private static String hostName(int id) {
    return "member-" + id;
  }

  private static boolean reconfigures(ZkConfig config) {
    return Boolean.parseBoolean(config.settings().get("reconfigEnabled"));
  }
}
