package blog.clients;

import static org.apache.zookeeper.CreateMode.PERSISTENT_SEQUENTIAL;
import static org.apache.zookeeper.ZooDefs.Ids.OPEN_ACL_UNSAFE;

import io.labpress.lab.ChartRecorder;
import io.labpress.lab.Experiment;
import io.labpress.lab.Lab;
import io.labpress.lab.Samples;
import io.labpress.lab.TableRecorder;
import io.labpress.lab.Values;
import io.labpress.zookeeper.ZkClient;
import io.labpress.zookeeper.ZkServer;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Semaphore;
import org.apache.zookeeper.AsyncCallback.StringCallback;
import org.apache.zookeeper.KeeperException.Code;

/** How many more creates does one thread get done when it does not wait for each reply? */
public class AsyncThroughput implements Experiment {
  private static final byte[] DATA = new byte[100];
  private static final int SYNC = 0;
  private static final List<Integer> WINDOWS = List.of(SYNC, 1, 10, 100, 1_000);
  private static final int ROUNDS = 5;
  private static final Duration WARM_UP = Duration.ofMillis(1_200);
  private static final Duration ROUND = Duration.ofMillis(100);

  private record Series(Samples rate, Samples perFsync) {}

  @Override
  public void run(Lab lab) throws Exception {
    ZkServer server = ZkServer.start(lab);
    ZkClient zk = server.connect();
    pipelined(zk, 100, System.nanoTime() + WARM_UP.toNanos());

    // The windows take turns, so that none has the warmer JVM to itself.
    Map<Integer, Series> results = new LinkedHashMap<>();
    for (int round = 0; round < ROUNDS; round++) {
      for (int window : WINDOWS) {
        long fsyncsBefore = fsyncs(server);
        long start = System.nanoTime();
        long until = start + ROUND.toNanos();
        int created = window == SYNC ? oneByOne(zk, until) : pipelined(zk, window, until);
        Duration took = Duration.ofNanos(System.nanoTime() - start);

        Series series =
            results.computeIfAbsent(window, w -> new Series(new Samples(), new Samples()));
        series.rate.add(Values.rate(created, took));
        series.perFsync.add((double) created / (fsyncs(server) - fsyncsBefore));
      }
    }
    report(lab, results);
  }

  private static int oneByOne(ZkClient zk, long until) throws Exception {
    int sent = 0;
    do {
      zk.create("/n-", DATA, OPEN_ACL_UNSAFE, PERSISTENT_SEQUENTIAL);
      sent++;
    } while (System.nanoTime() < until);
    return sent;
  }

  // region pipeline
  private static int pipelined(ZkClient zk, int window, long until) throws Exception {
    Semaphore room = new Semaphore(window);
    StringCallback done =
        (rc, path, ctx, name) -> {
          room.release();
          assert rc == Code.OK.intValue() : Code.get(rc);
        };
    int sent = 0;
    do {
      room.acquire();
      zk.create("/n-", DATA, OPEN_ACL_UNSAFE, PERSISTENT_SEQUENTIAL, done, null);
      sent++;
    } while (System.nanoTime() < until);
    room.acquire(window); // The last replies count towards the time.
    return sent;
  }

  // endregion

  private static long fsyncs(ZkServer server) throws Exception {
    return server.mntr().count("zk_cnt_fsynctime");
  }

  private static void report(Lab lab, Map<Integer, Series> results) {
    TableRecorder table = lab.table("windows", "rate", "per-fsync");
    ChartRecorder chart = lab.bars("rates", "in-flight", "rate");
    results.forEach(
        (window, series) -> {
          Object heading = window == SYNC ? Values.word("sync") : window;
          table.headedRow(
              window == SYNC ? "sync" : "w" + window, heading, series.rate, series.perFsync);
          chart.point(heading, series.rate);
        });
    Series sync = Objects.requireNonNull(results.get(SYNC));
    Series single = Objects.requireNonNull(results.get(1));
    Series widest = Objects.requireNonNull(results.get(1_000));
    double syncRate = sync.rate.median().amount();
    double widestRate = widest.rate.median().amount();
    lab.value("gain", Values.ratio(widestRate, syncRate));
    lab.claim("pipelining-wins", widestRate > syncRate, widest.rate);
    lab.claim(
        "waiting-pays-each-fsync",
        sync.perFsync.max().amount() <= 1 && single.perFsync.max().amount() <= 1,
        sync.perFsync);
    lab.claim("pipelining-shares-fsyncs", widest.perFsync.median().amount() > 1, widest.perFsync);
  }
}
