package io.labpress.lab.process;

import io.labpress.lab.Lab;
import io.labpress.lab.internal.host.Ports;
import io.labpress.lab.internal.host.Threads;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** A TCP relay on loopback, between clients and one server, that can be cut, delayed and healed. */
public final class Link {
  private final ServerSocket listener;
  private final int target;
  private final Set<Socket> sockets = ConcurrentHashMap.newKeySet();
  private final Wire wire = new Wire();
  private volatile boolean refusing;

  private Link(int port, int target) throws IOException {
    this.listener = new ServerSocket(port, 1024, Ports.ADDRESS);
    this.target = target;
  }

  /** Opens a link to a loopback port. Clients connect to the link's {@link #address}. */
  public static Link to(Lab lab, int serverPort) throws IOException {
    Link link = new Link(lab.bench().leasePort(), serverPort);
    lab.bench().closeWithServers(link::close);
    Threads.start("lab-link", link::acceptAll);
    return link;
  }

  /** The port that clients connect to. */
  public int port() {
    return listener.getLocalPort();
  }

  /** {@code 127.0.0.1:PORT}. */
  public String address() {
    return Ports.LOOPBACK + ":" + port();
  }

  /**
   * Lets nothing through, like a pulled cable: neither side is told. What is sent meanwhile arrives
   * after {@link #heal}, as TCP would resend it. A new connection opens but meets silence.
   */
  public void cut() {
    wire.cut();
  }

  /** Delays all that is sent from now on by so long, in each direction. */
  public void delay(Duration oneWay) {
    wire.delay(oneWay);
  }

  /** Closes the open connections and hangs up on new ones, whether the server is up or not. */
  public void refuse() {
    refusing = true;
    disconnect();
  }

  /** Ends a cut, a delay and a refusal. */
  public void heal() {
    refusing = false;
    wire.heal();
  }

  /** Closes the open connections, so that both sides notice at once. */
  public void disconnect() {
    sockets.forEach(this::drop);
  }

  private void close() throws IOException {
    listener.close();
    disconnect();
    heal();
  }

  private void acceptAll() {
    try {
      while (true) {
        Socket client = listener.accept();
        sockets.add(client);
        if (refusing) {
          drop(client);
        } else {
          Threads.start("lab-link", () -> relay(client));
        }
      }
    } catch (IOException e) {
      if (!listener.isClosed()) {
        throw new UncheckedIOException(e);
      }
    }
  }

  private void relay(Socket client) {
    Socket server = new Socket();
    sockets.add(server);
    try {
      wire.awaitWhole();
      server.connect(new InetSocketAddress(listener.getInetAddress(), target));
      client.setTcpNoDelay(true);
      server.setTcpNoDelay(true);
      Thread back = Threads.start("lab-link", () -> wire.carry(server, client));
      wire.carry(client, server);
      back.join();
    } catch (IOException | InterruptedException serverIsDown) {
      // The client learns of it from the close below.
    } finally {
      drop(client);
      drop(server);
    }
  }

  private void drop(Socket socket) {
    sockets.remove(socket);
    Wire.hangUp(socket);
  }
}
