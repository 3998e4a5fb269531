package io.labpress.lab.process;

import io.labpress.lab.Lab;
import io.labpress.lab.LabException;
import io.labpress.lab.State;
import io.labpress.lab.internal.host.Platform;
import io.labpress.lab.internal.host.Processes;
import io.labpress.lab.internal.host.Programs;
import io.labpress.lab.internal.host.Reaper;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A process of the lab, and the faults that it can suffer. */
public abstract sealed class Child permits Server, Client {
  private static final int STOP_SECONDS = 30;

  private final String name;
  private final Log log;
  private volatile @Nullable Process process;
  private volatile boolean frozen;

  Child(Lab lab, String name) throws IOException {
    this.name = name;
    this.log = new Log(lab, lab.bench().newLog(name), lab.bench()::scrub);
  }

  /** The id of the current process. */
  public long pid() {
    return process().pid();
  }

  /** Whether the process exists, frozen or not. */
  public boolean isAlive() {
    return process().isAlive();
  }

  /** Up, frozen or down; it suits {@link io.labpress.lab.Actor#probe}. */
  public State state() {
    if (!isAlive()) {
      return State.down();
    }
    return frozen ? State.frozen() : State.up();
  }

  /** The log, across restarts, without this machine's host name, user name and paths. */
  public Log log() {
    return log;
  }

  /** Ends the process at once, like {@code kill -9}, and waits until it is gone. */
  public void kill() {
    Reaper.killTree(process());
  }

  /** Asks the process to end, with SIGTERM, and waits until it has. */
  public void stop() throws InterruptedException {
    if (frozen && isAlive()) {
      resume();
    }
    Process current = process();
    // A start script may not pass the signal on.
    List<ProcessHandle> descendants =
        isAlive() ? Processes.descendantsOf(current.toHandle()) : List.of();
    current.toHandle().destroy();
    if (!current.waitFor(STOP_SECONDS, TimeUnit.SECONDS)) {
      throw new LabException(name + " still ran " + STOP_SECONDS + " s after SIGTERM.");
    }
    descendants.forEach(ProcessHandle::destroyForcibly);
  }

  /** Freezes the process with SIGSTOP. Its connections stay open and unanswered. */
  public void pause() throws InterruptedException {
    signal("STOP");
    frozen = true;
  }

  /** Lets a frozen process go on. */
  public void resume() throws InterruptedException {
    signal("CONT");
    frozen = false;
  }

  String name() {
    return name;
  }

  Process process() {
    return Objects.requireNonNull(process);
  }

  void adopt(Process started) {
    process = started;
    frozen = false;
  }

  /** The message, followed by the end of the log. */
  LabException failure(String message) throws IOException {
    String tail = log.tail();
    return new LabException(
        message + (tail.isEmpty() ? " Its log is empty." : " Its log ends:\n" + tail));
  }

  private void signal(String signal) throws InterruptedException {
    if (Platform.WINDOWS) {
      throw new LabException("Windows cannot freeze a process. Use Linux, macOS or WSL.");
    }
    if (!isAlive()) {
      throw new LabException("Cannot pause or resume " + name + ": it is not running.");
    }
    // Java sends only SIGTERM and SIGKILL. A descendant may have ended since it was listed.
    String script = "kill -s " + signal + " \"$0\" && { kill -s " + signal + " \"$@\" || true; }";
    List<String> command = new ArrayList<>(List.of("/bin/sh", "-c", script, "" + pid()));
    Processes.descendantsOf(process().toHandle())
        .forEach(descendant -> command.add("" + descendant.pid()));
    Programs.output(command);
  }
}
