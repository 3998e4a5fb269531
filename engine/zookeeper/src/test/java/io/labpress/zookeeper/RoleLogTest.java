package io.labpress.zookeeper;

import static org.assertj.core.api.Assertions.assertThat;

import io.labpress.lab.Fault;
import io.labpress.lab.record.FaultKind;
import java.util.List;
import org.junit.jupiter.api.Test;

class RoleLogTest {
  @Test
  void eachProcessTiesItsOwnLinesToTheClock() {
    List<String> log =
        List.of(
            "10 [main] INFO MemberMain - 1010000000",
            "20 [QuorumPeer[myid=1]] INFO QuorumPeer - LOOKING",
            "25 [QuorumPeer[myid=1]] INFO QuorumPeer - Peer state changed: leading - discovery",
            "30 [QuorumPeer[myid=1]] INFO QuorumPeer - Peer state changed: leading - broadcast - diff",
            "5 [main] INFO MemberMain - 3005000000",
            "40 [QuorumPeer[myid=1]] INFO QuorumPeer - Peer state changed: following - broadcast");
    List<Fault> faults = List.of(new Fault(FaultKind.KILL, "server.1", 2_000_000_000));

    assertThat(RoleLog.read(log, faults))
        .extracting(role -> role.event() + " at " + role.nanoTime() / 1_000_000)
        .containsExactly("ELECTING at 1020", "LEADER at 1030", "DOWN at 2000", "FOLLOWER at 3040");
  }
}
