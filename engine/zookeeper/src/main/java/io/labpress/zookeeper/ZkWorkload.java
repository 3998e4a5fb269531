package io.labpress.zookeeper;

import io.labpress.lab.Lab;
import io.labpress.lab.workload.Workload;
import io.labpress.lab.workload.WorkloadSpec;
import java.util.List;
import java.util.Set;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.KeeperException.Code;

/** A {@link Workload} that knows what ZooKeeper's errors say about a call. */
public final class ZkWorkload {
  /** The client also gives these to calls that it had sent and that were never answered. */
  private static final Set<Code> UNANSWERED =
      Set.of(
          Code.CONNECTIONLOSS,
          Code.SESSIONEXPIRED,
          Code.SESSIONMOVED,
          Code.OPERATIONTIMEOUT,
          Code.REQUESTTIMEOUT);

  private ZkWorkload() {}

  /** Begins to describe a workload of plain or Curator clients. */
  public static <C> WorkloadSpec<C> of(Lab lab, List<C> clients) {
    return Workload.of(lab, clients)
        .failedIf(e -> e instanceof KeeperException)
        .unknownIf(e -> e instanceof KeeperException error && UNANSWERED.contains(error.code()));
  }
}
