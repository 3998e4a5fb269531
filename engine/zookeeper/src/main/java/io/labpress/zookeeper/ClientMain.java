package io.labpress.zookeeper;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.apache.zookeeper.ZooDefs.Ids.OPEN_ACL_UNSAFE;

import io.labpress.lab.process.Client;
import io.labpress.zookeeper.internal.ClientLog;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import org.apache.zookeeper.CreateMode;
import org.apache.zookeeper.KeeperException;
import org.apache.zookeeper.ZooKeeper;

/**
 * The other end of a {@link ZkClientProcess}. It reads lines of {@code TAG VERB [PATH]}, answers
 * each with {@code TAG CODE RESULT}, and closes its session when the input ends.
 */
final class ClientMain {
  static final String SESSION = "session";

  private ClientMain() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    // The client looks up its host's name as it loads, and a name server may take seconds.
    System.setProperty("jdk.net.hosts.file", "no-hosts");
    ClientLog.install();
    ZooKeeper client =
        new ZooKeeper(
            arguments[0],
            Integer.parseInt(arguments[1]),
            event -> Client.announce(event.getState().name()));
    var input = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    for (String line = input.readLine(); line != null; line = input.readLine()) {
      String[] words = line.split(" ", 3);
      try {
        System.out.println(words[0] + " OK " + perform(client, words));
      } catch (KeeperException e) {
        System.out.println(words[0] + " " + e.code() + " " + e.getPath());
      }
    }
    client.close();
  }

  private static String perform(ZooKeeper client, String[] words)
      throws KeeperException, InterruptedException {
    return words[1].equals(SESSION)
        ? String.valueOf(client.getSessionId())
        : client.create(words[2], new byte[0], OPEN_ACL_UNSAFE, CreateMode.valueOf(words[1]));
  }
}
