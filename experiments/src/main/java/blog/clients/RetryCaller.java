package blog.clients;

import blog.clients.RetryLog.Decision;
import io.labpress.lab.Lab;
import io.labpress.zookeeper.CuratorClient;
import io.labpress.zookeeper.ZkEndpoint;
import java.time.Duration;
import java.util.List;
import java.util.function.UnaryOperator;
import org.apache.curator.RetryPolicy;
import org.apache.curator.framework.CuratorFrameworkFactory;
import org.apache.curator.framework.state.ConnectionState;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.KeeperException.Code;

/** A Curator client whose retry policy is being watched. */
record RetryCaller(CuratorClient client, RetryLog log) {
  static final Duration CONNECTION_TIMEOUT = Duration.ofMillis(500);
  static final Duration SESSION_TIMEOUT = Duration.ofSeconds(6);

  /** How one call ended, and what the policy decided on the calling thread meanwhile. */
  record Call(Code outcome, Duration took, List<Decision> decisions) {
    long retries() {
      return decisions.stream().filter(Decision::retry).count();
    }

    Duration slept() {
      return decisions.stream().map(Decision::sleep).reduce(Duration.ZERO, Duration::plus);
    }
  }

  /** Starts a client without waiting for a connection. */
  static RetryCaller start(
      Lab lab,
      ZkEndpoint server,
      RetryPolicy policy,
      UnaryOperator<CuratorFrameworkFactory.Builder> change) {
    RetryLog log = new RetryLog(lab, policy);
    CuratorFrameworkFactory.Builder builder =
        CuratorFrameworkFactory.builder()
            .connectionTimeoutMs((int) CONNECTION_TIMEOUT.toMillis())
            .sessionTimeoutMs((int) SESSION_TIMEOUT.toMillis())
            .retryPolicy(log);
    return new RetryCaller(server.openCurator(change.apply(builder)), log);
  }

  static RetryCaller start(Lab lab, ZkEndpoint server, RetryPolicy policy) {
    return start(lab, server, policy, builder -> builder);
  }

  static RetryCaller connect(Lab lab, ZkEndpoint server, RetryPolicy policy) throws Exception {
    RetryCaller caller = start(lab, server, policy);
    caller.client.states().await(ConnectionState.CONNECTED);
    return caller;
  }

  Call call() throws Exception {
    long start = System.nanoTime();
    Code outcome = Code.OK;
    try {
      client.framework().checkExists().forPath("/");
    } catch (KeeperException e) {
      outcome = e.code();
    }
    Duration took = Duration.ofNanos(System.nanoTime() - start);
    List<Decision> mine =
        log.decisions.events().stream()
            .filter(decision -> decision.thread().equals(Thread.currentThread()))
            .toList();
    return new Call(outcome, took, mine);
  }

  /** What the policy has decided so far on Curator's own thread. */
  List<Decision> inBackground() {
    return log.decisions.events().stream()
        .filter(decision -> decision.thread().getName().startsWith("Curator-Framework"))
        .toList();
  }

  /** The same, once that thread has given up. */
  List<Decision> awaitBackground(Lab lab) throws Exception {
    lab.await(
        "Curator's thread gives up", () -> !inBackground().stream().allMatch(Decision::retry));
    return inBackground();
  }
}
