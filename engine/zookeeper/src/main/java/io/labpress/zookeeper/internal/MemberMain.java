package io.labpress.zookeeper.internal;

import org.apache.zookeeper.server.quorum.QuorumPeerMain;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Starts a member as ZooKeeper does, after a log line that ties its log to the run's clock. */
public final class MemberMain {
  private MemberMain() {}

  public static void main(String[] arguments) {
    Logger log = LoggerFactory.getLogger(MemberMain.class);
    // The first line is slow to write, and so would be stamped late.
    log.info("The next line holds System.nanoTime().");
    log.info(Long.toString(System.nanoTime()));
    QuorumPeerMain.main(arguments);
  }
}
