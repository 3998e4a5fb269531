package io.labpress.zookeeper;

import static org.apache.zookeeper.ZooDefs.Ids.OPEN_ACL_UNSAFE;

import io.labpress.lab.Lab;
import io.labpress.lab.LabException;
import io.labpress.lab.State;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.OptionalInt;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.KeeperException.Code;
import org.apache.zookeeper.WatchedEvent;
import org.apache.zookeeper.Watcher.Event.EventType;
import org.apache.zookeeper.Watcher.Event.KeeperState;
import org.apache.zookeeper.ZooKeeper;
import org.apache.zookeeper.client.ZKClientConfig;
import org.apache.zookeeper.data.Stat;

/** ZooKeeper's own client, with a record of its events and a few shorthands. */
@SuppressWarnings("try") // It inherits a close() that may throw InterruptedException.
public final class ZkClient extends ZooKeeper {
  private final Timeline<KeeperState> states;
  private final Timeline<WatchedEvent> nodeEvents;

  ZkClient(
      Lab lab,
      String connectString,
      Duration sessionTimeout,
      boolean readOnly,
      ZKClientConfig config)
      throws IOException {
    this(connectString, sessionTimeout, readOnly, config, new Timeline<>(lab), new Timeline<>(lab));
  }

  private ZkClient(
      String connectString,
      Duration sessionTimeout,
      boolean readOnly,
      ZKClientConfig config,
      Timeline<KeeperState> states,
      Timeline<WatchedEvent> nodeEvents)
      throws IOException {
    super(
        connectString,
        Math.toIntExact(sessionTimeout.toMillis()),
        event -> {
          if (event.getType() == EventType.None) {
            states.add(event.getState());
          } else {
            nodeEvents.add(event);
          }
        },
        readOnly,
        config);
    this.states = states;
    this.nodeEvents = nodeEvents;
  }

  /** Each change of the connection: {@code SyncConnected}, {@code Disconnected} and so on. */
  public Timeline<KeeperState> states() {
    return states;
  }

  /** The events of watches that were set with {@code true} in place of a watcher. */
  public Timeline<WatchedEvent> nodeEvents() {
    return nodeEvents;
  }

  /** By the latest event. {@link #getState} says CONNECTED for up to 2 s after a loss. */
  public boolean isConnected() {
    return states.last().filter(KeeperState.SyncConnected::equals).isPresent();
  }

  /** The session id in hexadecimal. */
  public String session() {
    return ZkIds.hex(getSessionId());
  }

  /** The session timeout that the server granted. */
  public Duration negotiatedTimeout() {
    return Duration.ofMillis(getSessionTimeout());
  }

  /** Creates an empty, persistent znode that is open to all. */
  public String create(String path) throws KeeperException, InterruptedException {
    return create(path, CreateMode.PERSISTENT);
  }

  /** Creates an empty znode that is open to all, and returns its real path. */
  public String create(String path, CreateMode mode) throws KeeperException, InterruptedException {
    return create(path, new byte[0], mode);
  }

  /** Creates a znode that is open to all, and returns its real path. */
  public String create(String path, byte[] data, CreateMode mode)
      throws KeeperException, InterruptedException {
    return create(path, data, OPEN_ACL_UNSAFE, mode);
  }

  /** Whether the znode exists. It sets no watch. */
  public boolean exists(String path) throws KeeperException, InterruptedException {
    return exists(path, false) != null;
  }

  /** The znode's metadata. It must exist. */
  public Stat stat(String path) throws KeeperException, InterruptedException {
    Stat stat = exists(path, false);
    if (stat == null) {
      throw new KeeperException.NoNodeException(path);
    }
    return stat;
  }

  /**
   * Waits until this client's earlier requests are answered, and its watchers and callbacks have
   * run for all that happened before now. Never call it from one of them: it would wait for itself.
   */
  public void catchUp() throws KeeperException, InterruptedException {
    // Replies and events share one queue and one thread, so this callback runs after them all.
    BlockingQueue<Code> answer = new ArrayBlockingQueue<>(1);
    sync("/", (code, path, context) -> answer.add(Code.get(code)), null);
    Code code = answer.take();
    if (code != Code.OK) {
      throw KeeperException.create(code);
    }
  }

  /** This client for a step demo: its latest state and its session. It sends nothing. */
  public State observe() {
    State state = getState().isAlive() ? State.up() : State.down();
    return states
        .last()
        .map(latest -> state.with("state", latest).with("session", session()))
        .orElse(state);
  }

  /** A znode for a step demo, as this client reads it now. */
  public State observe(String path) throws KeeperException, InterruptedException {
    Stat stat = exists(path, false);
    if (stat == null) {
      return State.absent();
    }
    return State.up()
        .with("version", stat.getVersion())
        .with("numChildren", stat.getNumChildren())
        .with("ephemeralOwner", ZkIds.hex(stat.getEphemeralOwner()));
  }

  void awaitConnected() throws Exception {
    try {
      states.await(
          "SyncConnected",
          entry ->
              entry.event() == KeeperState.SyncConnected
                  || entry.event() == KeeperState.ConnectedReadOnly);
    } catch (LabException e) {
      throw new LabException(
          e.getMessage() + " Is the server up, and below maxClientCnxns (60 by default)?", e);
    }
  }

  OptionalInt remotePort() {
    return isConnected() && testableRemoteSocketAddress() instanceof InetSocketAddress address
        ? OptionalInt.of(address.getPort())
        : OptionalInt.empty();
  }
}
