package io.labpress.zookeeper;

import io.labpress.lab.Fault;
import io.labpress.lab.Lab;
import io.labpress.lab.Stamped;
import io.labpress.lab.State;
import io.labpress.lab.process.Client;
import io.labpress.lab.record.Steps;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.Watcher.Event.KeeperState;
import org.apache.zookeeper.common.PathUtils;

/** A plain client in a JVM of its own, so that it can die or freeze without a goodbye. */
public final class ZkClientProcess {
  private final Client process;
  private final long sessionId;
  private int requests;

  ZkClientProcess(Lab lab, String connectString, Duration sessionTimeout) throws Exception {
    process = Client.java(lab, ClientMain.class, connectString, sessionTimeout.toMillis());
    awaitState(KeeperState.SyncConnected);
    sessionId = Long.parseLong(request(ClientMain.SESSION));
    process.showAs("ZooKeeper " + ZkIds.hex(sessionId));
  }

  /** The id of its one session. */
  public long sessionId() {
    return sessionId;
  }

  /** The session id in hexadecimal. */
  public String session() {
    return ZkIds.hex(sessionId);
  }

  /** Has it create an empty znode. Returns the real path, or throws what the client met. */
  public String create(String path, CreateMode mode) throws Exception {
    PathUtils.validatePath(path, mode.isSequential());
    return request(mode.name() + " " + path);
  }

  /** The connection states that it has seen so far. */
  public List<KeeperState> states() throws IOException {
    return stateChanges().stream().map(Stamped::event).toList();
  }

  /** Those states, each with the moment at which the process saw it. */
  public List<Stamped<KeeperState>> stateChanges() throws IOException {
    return process.events().stream().map(ZkClientProcess::stateOf).toList();
  }

  /** Waits up to 30 s until it has seen that state, and returns when it first did. */
  public Stamped<KeeperState> awaitState(KeeperState state) throws Exception {
    return Stamped.of(state, process.awaitEvent(state.name()));
  }

  /** Ends the process like {@code kill -9}, and waits until it is gone. */
  public Fault kill() {
    return process.kill();
  }

  /** Freezes the process, as a long garbage collection would. */
  public Fault pause() throws InterruptedException {
    return process.pause();
  }

  /** Lets a frozen process go on. */
  public Fault resume() throws InterruptedException {
    return process.resume();
  }

  /** Has it close its session, and waits until the process has ended. */
  public void close() throws IOException, InterruptedException {
    process.finish();
  }

  /** This client for a step demo: its latest state, unless it is dead, and its session. */
  public State observe() throws IOException {
    State state = process.state();
    List<KeeperState> seen = states();
    return (state.condition() == Steps.Condition.DOWN
            ? state
            : state.with("state", seen.get(seen.size() - 1)))
        .with("session", session());
  }

  void closeIfRunning() throws IOException, InterruptedException {
    if (process.state().condition() == Steps.Condition.FROZEN) {
      process.resume();
    }
    process.awaitExit();
  }

  private static Stamped<KeeperState> stateOf(Stamped<String> event) {
    return Stamped.of(KeeperState.valueOf(event.event()), event);
  }

  private synchronized String request(String command) throws Exception {
    requests++;
    String tag = "#" + requests + "#";
    process.send(tag + " " + command);
    String[] answer = process.awaitLine(tag + " ").split(" ", 3);
    KeeperException.Code code = KeeperException.Code.valueOf(answer[1]);
    if (code != KeeperException.Code.OK) {
      throw KeeperException.create(code, answer[2]);
    }
    return answer[2];
  }
}
