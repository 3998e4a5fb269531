package io.labpress.lab.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.labpress.lab.Lab;
import io.labpress.lab.LabException;
import io.labpress.lab.internal.host.Platform;
import io.labpress.lab.internal.host.Ports;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A server in a process of its own. Its ports and its folder stay the same across restarts. */
public final class Server extends Child {
  private static final int START_ATTEMPTS = 3;
  private static final int ANSWER_MILLIS = 5_000;

  private final Lab lab;
  private final ServerSpec spec;
  private final Placeholders place;
  private final ProcessBuilder builder;

  private Server(Lab lab, ServerSpec spec, Map<String, Integer> namedPorts) throws IOException {
    super(lab, spec.name);
    this.lab = lab;
    this.spec = spec;
    this.place = new Placeholders(lab.bench(), spec.name, namedPorts);
    for (Map.Entry<String, String> file : spec.files.entrySet()) {
      write(file.getKey(), place.fill(file.getValue()));
    }
    List<String> command = new ArrayList<>();
    for (String word : spec.command) {
      command.add(place.fill(word));
    }
    builder = Platform.command(command).directory(folder().toFile());
    builder.redirectErrorStream(true).redirectOutput(log().redirect());
    for (Map.Entry<String, String> variable : spec.environment.entrySet()) {
      builder.environment().put(variable.getKey(), place.fill(variable.getValue()));
    }
  }

  /** Begins to describe a server. The name appears in the page's tools section. */
  public static ServerSpec named(String name) {
    return new ServerSpec(name);
  }

  /** Starts servers that need each other, and returns when all are ready. */
  public static List<Server> startAll(Lab lab, List<ServerSpec> specs) throws Exception {
    for (ServerSpec spec : specs) {
      lab.bench().used(spec.describe(lab.bench()));
    }
    for (int attempt = 1; ; attempt++) {
      Map<String, Integer> namedPorts = new LinkedHashMap<>();
      List<Server> servers = new ArrayList<>();
      for (ServerSpec spec : specs) {
        servers.add(new Server(lab, spec, namedPorts));
      }
      List<Server> launched = new ArrayList<>();
      try {
        for (Server server : servers) {
          if (server.spec.command.get(0).matches("(.*[/\\\\])?java")) {
            lab.bench().awaitTurnToStart();
          }
          server.spawn();
          launched.add(server);
        }
        for (Server server : servers) {
          server.awaitReady();
        }
        return servers;
      } catch (LabException e) {
        launched.forEach(Server::kill);
        if (attempt == START_ATTEMPTS || !hadPortClash(servers)) {
          throw e;
        }
      }
    }
  }

  /** The port that <code>{port}</code> stood for. */
  public int port() {
    return place.port();
  }

  /** The port that <code>{port:NAME}</code> stood for. */
  public int port(String name) {
    return place.port(name);
  }

  /** {@code 127.0.0.1:PORT}. */
  public String address() {
    return Ports.LOOPBACK + ":" + port();
  }

  /** The server's working folder. */
  public Path folder() {
    return place.folder();
  }

  /** A new connection to the server's port, on which a read waits for at most 5 s. */
  public Socket connect() throws IOException {
    Socket socket = new Socket(Ports.ADDRESS, port());
    socket.setSoTimeout(ANSWER_MILLIS);
    socket.setTcpNoDelay(true);
    return socket;
  }

  /** Sends the text on a new connection, and returns the first line of the answer, if any. */
  public String ask(String request) throws IOException {
    try (Socket socket = connect()) {
      socket.getOutputStream().write(request.getBytes(UTF_8));
      String line =
          new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8)).readLine();
      return line == null ? "" : line;
    }
  }

  /** Kills the server if it runs, starts it on the same data, and returns the time until ready. */
  public Duration restart() throws Exception {
    kill();
    return lab.time(
        () -> {
          launch();
          awaitReady();
        });
  }

  /**
   * Kills the server, leaves it down for so long, and starts it again.
   *
   * @return the outage as clients met it, which includes the start
   */
  public Duration restartAfter(Duration outage) throws Exception {
    return lab.time(
        () -> {
          kill();
          lab.sleep(outage);
          restart();
        });
  }

  /** Starts a server that is down, without waiting: it may need others to become ready. */
  public void launch() throws IOException {
    if (isAlive()) {
      throw new LabException(name() + " is already running.");
    }
    spawn();
  }

  /** Waits until the readiness check passes. A failure shows the exit code and the log. */
  public void awaitReady() throws Exception {
    try {
      lab.await(name() + " is ready.", spec.startLimit, () -> !isAlive() || isReady());
    } catch (LabException e) {
      throw failure(String.valueOf(e.getMessage()));
    }
    if (!isAlive()) {
      throw failure(name() + " ended with exit code " + process().exitValue() + " as it started.");
    }
    for (int port : place.allPorts()) {
      if (Ports.isExposed(port)) {
        kill();
        throw new LabException(
            name() + " listened beyond loopback. Configure it to bind 127.0.0.1 only.");
      }
    }
  }

  boolean acceptsConnections() throws IOException {
    connect().close();
    return true;
  }

  private boolean isReady() throws Exception {
    try {
      return spec.ready.apply(this);
    } catch (IOException notYet) {
      return false;
    }
  }

  private void spawn() throws IOException {
    // Otherwise a stranger could pass the readiness check.
    if (Ports.staysTaken(port())) {
      throw new LabException("Another program has taken port " + port() + " of " + name() + ".");
    }
    adopt(lab.bench().spawn(builder));
    process().getOutputStream().close();
  }

  private void write(String relativeName, String content) throws IOException {
    Path file = folder().resolve(relativeName).normalize();
    if (!file.startsWith(folder())) {
      throw new LabException("The file \"" + relativeName + "\" must lie in the server's folder.");
    }
    Files.createDirectories(Objects.requireNonNull(file.getParent()));
    Files.writeString(file, content);
  }

  /** Leases bind only other labs; any other program may still take a port first. */
  private static boolean hadPortClash(List<Server> killed) throws IOException {
    for (Server server : killed) {
      for (int port : server.place.allPorts()) {
        if (Ports.isTaken(port)) {
          return true;
        }
      }
    }
    return false;
  }
}
