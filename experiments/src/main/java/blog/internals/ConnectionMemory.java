package blog.internals;

import io.labpress.lab.Actor;
import io.labpress.lab.Demo;
import io.labpress.lab.Experiment;
import io.labpress.lab.Lab;
import io.labpress.lab.SideBySide;
import io.labpress.lab.State;
import io.labpress.lab.Step;
import io.labpress.lab.TableRecorder;
import io.labpress.lab.Values;
import io.labpress.zookeeper.ZkClient;
import io.labpress.zookeeper.ZkConfig;
import io.labpress.zookeeper.ZkServer;
import io.labpress.zookeeper.status.Mntr;
import java.util.List;
import java.util.function.IntFunction;

/** What do an idle connection and a watch cost in the server's heap? */
@SideBySide(seconds = 12)
public class ConnectionMemory implements Experiment {
  private static final int CLIENTS = 400;
  private static final int WATCHES_EACH = 50;
  private static final int REPEATING = 100;
  private static final int WATCHES = CLIENTS * WATCHES_EACH;

  private record Reading(long sessions, long watches, long heap) {}

  @Override
  public void run(Lab lab) throws Exception {
    ZkServer server = ZkServer.start(lab, ZkConfig.defaults().set("maxClientCnxns", 0));
    warmUp(server);
    Gauge gauge = new Gauge(lab, server);

    // region stages
    Reading empty = gauge.read("empty", "");
    List<ZkClient> clients = server.connectMany(CLIENTS);
    Reading idle = gauge.read("idle", "connect");
    watch(clients, client -> "/service/all");
    Reading shared = gauge.read("shared", "exists, watch");
    watch(clients.subList(0, REPEATING), client -> "/service/all");
    Reading repeated = gauge.read("repeated", "exists, watch");
    watch(clients, client -> "/service/" + (100 + client));
    Reading own = gauge.read("own", "exists, watch");
    lab.parallel(clients, ZkClient::close);
    lab.await("only the asking connection is left", () -> server.srvr().connections() == 1);
    Reading closed = gauge.read("closed", "close");
    // endregion

    long perConnection = (idle.heap() - empty.heap()) / CLIENTS;
    long perShared = (shared.heap() - idle.heap()) / WATCHES;
    long perRepeated = (repeated.heap() - shared.heap()) / (REPEATING * WATCHES_EACH);
    long perOwn = (own.heap() - repeated.heap()) / WATCHES;
    lab.value("clients", CLIENTS);
    lab.value("repeats", REPEATING * WATCHES_EACH);
    lab.value("watches-each", WATCHES_EACH);
    lab.value("per-connection", Values.bytes(perConnection));
    lab.value("per-shared", Values.bytes(perShared));
    lab.value("per-repeated", Values.bytes(perRepeated));
    lab.value("per-own", Values.bytes(perOwn));
    lab.value("break-even", perConnection / perShared + 1);
    lab.bars("cost", "item", "bytes-each")
        .point(Values.word("a-connection"), Values.bytes(perConnection))
        .point(Values.word("its-shared-watches"), Values.bytes(perShared * WATCHES_EACH))
        .point(Values.word("its-own-watches"), Values.bytes(perOwn * WATCHES_EACH));

    lab.claim("few-kibibytes", 1024 < perConnection && perConnection < 8192, perConnection + " B");
    lab.claim(
        "sharing-is-cheaper",
        0 < perShared && perShared < perOwn,
        perShared + " B / " + perOwn + " B");
    lab.claim(
        "watches-outweigh",
        perShared * WATCHES_EACH > perConnection,
        perShared * WATCHES_EACH + " B / " + perConnection + " B");
    lab.claim(
        "repeat-counts-once",
        shared.watches() == WATCHES && repeated.watches() == WATCHES,
        shared.watches() + " -> " + repeated.watches());
    // The least that a watch could leave behind is one object, and no object is below 16 bytes.
    lab.claim("repeat-is-free", perRepeated < 16, perRepeated + " B");
    lab.claim(
        "close-frees",
        closed.watches() == 0 && closed.heap() < shared.heap(),
        "watches=" + closed.watches() + " heap=" + closed.heap() + " B");
  }

  /** Each client watches 50 paths, all of one length, in its folder. None of them exists. */
  private static void watch(List<ZkClient> clients, IntFunction<String> folder) throws Exception {
    for (int client = 0; client < clients.size(); client++) {
      for (int i = 0; i < WATCHES_EACH; i++) {
        clients.get(client).exists(folder.apply(client) + "/key" + (10 + i), true, null, null);
      }
    }
    for (ZkClient client : clients) {
      client.catchUp();
    }
  }

  /** Loads classes and fills caches, which are paid for once and not per client. */
  private static void warmUp(ZkServer server) throws Exception {
    ZkClient client = server.connect();
    watch(List.of(client), number -> "/warm-up");
    RecentTransactions.replace(client);
    client.close();
    server.mntr();
  }

  /** Reads the server, and records each reading as a row and as a step. */
  private static final class Gauge {
    private final ZkServer server;
    private final TableRecorder table;
    private final Demo demo;
    private final Actor clients;
    private final Actor zk;

    Gauge(Lab lab, ZkServer server) {
      this.server = server;
      table = lab.table("stages", "sessions", "watches", "heap");
      demo = lab.demo("growth");
      clients = demo.client("clients");
      zk = demo.server("server");
    }

    Reading read(String stage, String message) throws Exception {
      long heap = server.liveHeap();
      Mntr mntr = server.mntr();
      Reading now = new Reading(mntr.globalSessions(), mntr.watchCount(), heap);
      System.out.printf(
          "%-8s zk_global_sessions=%-3d zk_watch_count=%-5d heap=%d%n",
          stage, now.sessions(), now.watches(), now.heap());
      table.row(stage, now.sessions(), now.watches(), Values.bytes(now.heap()));
      Step step =
          message.isEmpty() ? demo.step(stage, zk) : demo.step(stage, clients, zk).message(message);
      step.state(
              clients,
              (now.sessions() == 0 ? State.absent() : State.up()).with("sessions", now.sessions()))
          .state(
              zk, State.up().with("watches", now.watches()).with("heap", Values.bytes(now.heap())));
      return now;
    }
  }
}
