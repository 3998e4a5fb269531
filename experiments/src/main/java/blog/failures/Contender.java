package blog.failures;

import io.labpress.zookeeper.ZkConfig;
import java.util.function.Consumer;
import org.apache.curator.framework.CuratorFramework;
import org.apache.curator.framework.CuratorFrameworkFactory;
import org.apache.curator.framework.recipes.leader.LeaderLatch;
import org.apache.curator.framework.recipes.leader.LeaderLatchListener;
import org.apache.curator.framework.recipes.locks.InterProcessMutex;
import org.apache.curator.retry.RetryOneTime;
import org.apache.zookeeper.data.Stat;

/** One Curator client's lock and leader latch. */
record Contender(CuratorFramework curator, InterProcessMutex lock, LeaderLatch latch) {
  static final ZkConfig SERVER = ZkConfig.defaults().set("tickTime", 500);

  static CuratorFrameworkFactory.Builder builder() {
    return CuratorFrameworkFactory.builder()
        .sessionTimeoutMs(6000)
        .connectionTimeoutMs(6000)
        .retryPolicy(new RetryOneTime(100));
  }

  /** Joins the latch's queue. The listener hears whether this client leads. */
  static Contender on(CuratorFramework curator, Consumer<Boolean> leads) throws Exception {
    LeaderLatch latch = new LeaderLatch(curator, "/latch");
    latch.addListener(
        new LeaderLatchListener() {
          @Override
          public void isLeader() {
            leads.accept(true);
          }

          @Override
          public void notLeader() {
            leads.accept(false);
          }
        });
    latch.start();
    return new Contender(curator, new InterProcessMutex(curator, "/lock"), latch);
  }

  // region token
  /** Call it right after acquire(): the zxid that created this holder's node. */
  long token() throws Exception {
    String first = lock.getParticipantNodes().iterator().next();
    Stat node = curator.checkExists().forPath(first);
    if (node == null
        || node.getEphemeralOwner() != curator.getZookeeperClient().getZooKeeper().getSessionId()) {
      throw new IllegalStateException("The lock is already lost");
    }
    return node.getCzxid();
  }
  // endregion
}
