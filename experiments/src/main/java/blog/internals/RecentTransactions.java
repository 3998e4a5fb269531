package blog.internals;

import io.labpress.zookeeper.ZkClient;

/** A server keeps its last 500 transactions in the heap, where they would blur a reading. */
final class RecentTransactions {
  private RecentTransactions() {}

  /** Pushes them out with 500 writes of no data, so that they weigh the same at each reading. */
  static void replace(ZkClient client) throws Exception {
    for (int i = 0; i < 500; i++) {
      client.setData("/", new byte[0], -1, null, null);
    }
    client.catchUp();
  }
}
