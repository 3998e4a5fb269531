package io.labpress.zookeeper.internal;

import java.io.IOException;
import org.apache.zookeeper.server.NIOServerCnxnFactory;
import org.apache.zookeeper.server.ZKDatabase;
import org.apache.zookeeper.server.ZooKeeperServer;

/**
 * ZooKeeper's default connection factory, run inside a standalone server that restarts. As shipped,
 * the server accepts connections before it has a database object, and fails to close those
 * (ZOOKEEPER-5051). A client that retries in that instant hangs until its session is over, so any
 * restart would be a matter of luck. The object is only made earlier here; the data is loaded as
 * usual.
 */
public final class EarlyDatabaseFactory extends NIOServerCnxnFactory {
  @Override
  public void startup(ZooKeeperServer server, boolean startServer)
      throws IOException, InterruptedException {
    if (server.getZKDatabase() == null) {
      server.setZKDatabase(new ZKDatabase(server.getTxnLogFactory()));
    }
    super.startup(server, startServer);
  }
}
