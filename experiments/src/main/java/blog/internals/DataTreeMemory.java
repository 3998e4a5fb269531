package blog.internals;

import static org.apache.zookeeper.CreateMode.PERSISTENT;
import static org.apache.zookeeper.ZooDefs.Ids.OPEN_ACL_UNSAFE;

import io.labpress.lab.Actor;
import io.labpress.lab.ChartRecorder;
import io.labpress.lab.Demo;
import io.labpress.lab.Experiment;
import io.labpress.lab.Lab;
import io.labpress.lab.Samples;
import io.labpress.lab.State;
import io.labpress.lab.Values;
import io.labpress.lab.process.Jvm;
import io.labpress.zookeeper.ZkClient;
import io.labpress.zookeeper.ZkServer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.apache.zookeeper.AsyncCallback.StringCallback;

/** What does a znode cost in heap, in read latency and at a restart? */
public class DataTreeMemory implements Experiment {
  private static final int ZNODES = 200_000;
  private static final int BATCH = 50_000;
  private static final int SMALL_TREE = 1_000;
  private static final byte[] DATA = new byte[200];
  private static final StringCallback MUST_SUCCEED =
      (rc, path, context, name) -> {
        assert rc == 0 : path + ": " + rc;
      };

  @Override
  public void run(Lab lab) throws Exception {
    ZkServer server = ZkServer.start(lab);
    Duration emptyRestart = server.restart();
    ZkClient client = server.connect();
    client.create("/data");
    Demo demo = lab.demo("life");
    Actor loader = demo.client("client");
    Actor zk = demo.server("server");
    ChartRecorder chart = lab.lines("growth", "znodes", "size");

    List<Long> heaps = new ArrayList<>();
    List<Samples> latencies = new ArrayList<>();
    int created = 0;
    for (int size : List.of(SMALL_TREE, BATCH, 2 * BATCH, 3 * BATCH, ZNODES)) {
      // region load
      for (; created < size; created++) {
        client.create(path(created), DATA, OPEN_ACL_UNSAFE, PERSISTENT, MUST_SUCCEED, null);
      }
      RecentTransactions.replace(client);
      long heap = server.liveHeap();
      long reported = server.mntr().count("zk_approximate_data_size");
      // endregion
      heaps.add(heap);
      chart.point(Values.word("heap"), size, Values.bytes(heap));
      chart.point(Values.word("reported"), size, Values.bytes(reported));
      demo.step("load", loader, zk)
          .message("create")
          .with("count", size)
          .state(
              zk,
              State.up()
                  .with("znodes", server.srvr().nodeCount())
                  .with("heap", Values.bytes(heap)));
      if (size == SMALL_TREE || size == ZNODES) {
        latencies.add(randomReads(client, size));
      }
    }
    recordHeap(lab, server, heaps);
    recordLatency(lab, latencies.get(0), latencies.get(1));
    client.close();
    DataTreeRestarts.record(lab, server, emptyRestart, demo, zk);
  }

  private static void recordHeap(Lab lab, ZkServer server, List<Long> heaps) throws Exception {
    long full = heaps.get(4);
    long perZnode = (full - heaps.get(0)) / (ZNODES - SMALL_TREE);
    long reported = server.mntr().count("zk_approximate_data_size");
    lab.value("znodes", ZNODES);
    lab.value("data", Values.bytes(DATA.length));
    lab.value("full-heap", Values.bytes(full));
    lab.value("per-znode", Values.bytes(perZnode));
    lab.value("overhead", Values.bytes(perZnode - DATA.length));
    lab.value("reported", Values.bytes(reported));
    lab.value("understated", Values.ratio((double) full, (double) reported));
    lab.claim("overhead-exceeds-data", perZnode > 2L * DATA.length, perZnode + " B");
    lab.claim("metric-understates", full > 2 * reported, full + " B / " + reported + " B");
    double lastHalfToFirst = (full - heaps.get(2)) / (double) (heaps.get(2) - heaps.get(0));
    lab.claim("linear", Math.abs(lastHalfToFirst - 1) < 0.1, "%.3f".formatted(lastHalfToFirst));

    String histogram = Jvm.jcmd(server.pid(), "GC.class_histogram");
    lab.output("histogram", String.join("\n", histogram.lines().skip(1).limit(10).toList()));
  }

  private static void recordLatency(Lab lab, Samples small, Samples large) {
    lab.value("small-tree", SMALL_TREE);
    lab.value("small-read", small);
    lab.value("large-read", large);
    lab.distributions("reads", "znodes", "latency").point(SMALL_TREE, small).point(ZNODES, large);
    // A cost that followed the tree's size would grow 200-fold. The rest is room for a busy
    // machine.
    double growth = large.median().amount() / small.median().amount();
    lab.claim("reads-stay-fast", growth < 4, "%.2f".formatted(growth));
  }

  private static Samples randomReads(ZkClient client, int size) throws Exception {
    List<String> paths = new Random(1).ints(5_000, 0, size).mapToObj(n -> path(n)).toList();
    return Samples.timing(3_000, 2_000, i -> client.getData(paths.get(i), false, null));
  }

  private static String path(int number) {
    return "/data/n" + (1_000_000 + number);
  }
}
