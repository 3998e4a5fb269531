package io.labpress.zookeeper;

import io.labpress.lab.Task;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.KeeperException.Code;

/** How a synchronous call ended, for experiments in which a failure is a result. */
public final class ZkCodes {
  private ZkCodes() {}

  /** {@code OK}, or the code of the {@code KeeperException} that the call threw. */
  public static Code of(Task call) throws Exception {
    try {
      call.run();
      return Code.OK;
    } catch (KeeperException e) {
      return e.code();
    }
  }
}
