package io.labpress.zookeeper.status;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;

/**
 * One client in the answer to {@code cons}.
 *
 * @param timeout the negotiated session timeout
 * @param received packets from this client, its handshake and pings included
 * @param lastOperation the server's abbreviation, such as {@code SESS}, {@code PING} or {@code
 *     GETD}
 * @param lastResponse when the server last answered this client, on the server's monotonic clock
 */
public record Connection(
    long sessionId,
    Duration timeout,
    long queued,
    long received,
    long sent,
    String lastOperation,
    Duration lastResponse) {
  /** Reads the connections that have a session, which leaves out the one that asked. */
  public static List<Connection> parseAll(String answer) {
    return answer.lines().filter(line -> line.contains(",sid=")).map(Connection::parse).toList();
  }

  private static Connection parse(String line) {
    String pairs = line.substring(line.indexOf('(') + 1, line.lastIndexOf(')'));
    AnswerFields fields = new AnswerFields(Arrays.stream(pairs.split(",")), "=");
    return new Connection(
        fields.hex("sid"),
        Duration.ofMillis(fields.whole("to")),
        fields.whole("queued"),
        fields.whole("recved"),
        fields.whole("sent"),
        fields.text("lop"),
        Duration.ofMillis(fields.whole("lresp")));
  }
}
