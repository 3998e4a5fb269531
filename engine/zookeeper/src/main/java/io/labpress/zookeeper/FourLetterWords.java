package io.labpress.zookeeper;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.labpress.lab.LabException;
import io.labpress.lab.process.Server;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.net.Socket;

/** Asks a server one of its four-letter commands. */
final class FourLetterWords {
  private static final String NOT_SERVING = "This ZooKeeper instance is not currently serving";
  private static final int PATIENCE_MILLIS = 10_000;

  private FourLetterWords() {}

  /** The whole answer. Fails if the server refuses the connection or is not serving. */
  static String ask(Server server, String command) throws IOException {
    if (!command.matches("[a-z]{4}")) {
      throw LabException.rejection("Not a four-letter command: " + command);
    }
    try (Socket socket = server.connect()) {
      socket.setSoTimeout(PATIENCE_MILLIS);
      socket.getOutputStream().write(command.getBytes(UTF_8));
      var reader = new BufferedReader(new InputStreamReader(socket.getInputStream(), UTF_8));
      StringBuilder answer = new StringBuilder();
      for (String line = reader.readLine(); line != null; line = reader.readLine()) {
        // With its own connection factory, a starting server may never close the connection after
        // this line.
        if (line.startsWith(NOT_SERVING)) {
          throw new IOException("The server is not serving: it is starting, or has no quorum");
        }
        answer.append(line).append('\n');
      }
      if (answer.isEmpty()) {
        throw new IOException(
            "The server hung up on " + command + ": it has no such command, or no free connection");
      }
      return answer.toString();
    }
  }
}
