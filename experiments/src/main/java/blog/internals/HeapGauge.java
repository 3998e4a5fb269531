package blog.internals;

import io.labpress.lab.Actor;
import io.labpress.lab.Demo;
import io.labpress.lab.Lab;
import io.labpress.lab.State;
import io.labpress.lab.Step;
import io.labpress.lab.TableRecorder;
import io.labpress.lab.Values;
import io.labpress.zookeeper.ZkServer;
import io.labpress.zookeeper.status.Mntr;

/** Reads a server's heap and counts, and records each reading as a row and as a step. */
final class HeapGauge {
  record Reading(long sessions, long watches, long heap, long reported) {}

  private final ZkServer server;
  private final TableRecorder table;
  private final Demo demo;
  private final Actor clients;
  private final Actor zk;

  HeapGauge(Lab lab, ZkServer server) {
    this.server = server;
    table = lab.table("stages", "sessions", "watches", "heap");
    demo = lab.demo("growth");
    clients = demo.client("clients");
    zk = demo.server("server");
  }

  Reading read(String stage, String message) throws Exception {
    long heap = server.liveHeap();
    Mntr mntr = server.mntr();
    Reading now =
        new Reading(
            mntr.globalSessions(), mntr.watchCount(), heap, mntr.count("zk_approximate_data_size"));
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
