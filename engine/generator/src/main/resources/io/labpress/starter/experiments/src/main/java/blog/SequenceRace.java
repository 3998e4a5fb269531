package blog;

import static org.apache.zookeeper.CreateMode.PERSISTENT_SEQUENTIAL;

import io.labpress.lab.Experiment;
import io.labpress.lab.Lab;
import io.labpress.lab.Samples;
import io.labpress.zookeeper.ZkClient;
import io.labpress.zookeeper.ZkServer;
import java.util.SortedSet;
import java.util.concurrent.ConcurrentSkipListSet;

/** Do threads that create sequential nodes at once ever draw the same number? */
public class SequenceRace implements Experiment {
  private static final int THREADS = 8;
  private static final int EACH = 50;

  @Override
  public void run(Lab lab) throws Exception {
    ZkServer server = ZkServer.start(lab);
    server.connect().create("/queue");
    SortedSet<Integer> drawn = new ConcurrentSkipListSet<>();
    Samples latency = new Samples();

    lab.parallel(
        server.connectMany(THREADS),
        client -> {
          for (int i = 0; i < EACH; i++) {
            latency.add(lab.time(() -> drawn.add(draw(client))));
          }
        });

    System.out.printf("distinct=%d first=%d last=%d%n", drawn.size(), drawn.first(), drawn.last());
    lab.value("threads", THREADS);
    lab.value("distinct", drawn.size());
    lab.value("latency", latency);
    lab.claim("no-gaps", drawn.size() == THREADS * EACH && drawn.last() == drawn.size() - 1);
  }

  private static int draw(ZkClient client) throws Exception {
    String path = client.create("/queue/", PERSISTENT_SEQUENTIAL);
    return Integer.parseInt(path.substring("/queue/".length()));
  }
}
