package blog.internals;

import io.labpress.lab.ChartRecorder;
import io.labpress.lab.Experiment;
import io.labpress.lab.Lab;
import io.labpress.lab.Samples;
import io.labpress.lab.TableRecorder;
import io.labpress.zookeeper.ZkClient;
import io.labpress.zookeeper.ZkConfig;
import io.labpress.zookeeper.ZkEnsemble;
import io.labpress.zookeeper.ZkServer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** How do clients spread over three servers, and what happens to them when one dies? */
public class ClientConnection implements Experiment {
  private static final int CLIENTS = 300;

  @Override
  public void run(Lab lab) throws Exception {
    // All clients come from one address, for which a server allows 60 connections by default.
    ZkEnsemble ensemble = ZkEnsemble.start(lab, 3, ZkConfig.defaults().set("maxClientCnxns", 0));
    List<ZkClient> clients = ensemble.connectMany(CLIENTS);
    lab.value("connected", clients.size());

    lab.section("ids", () -> choice(lab, ensemble, clients));
    Failover.killFollower(lab, ensemble, clients);
    timeouts(lab, ensemble.leader());
  }

  private static void choice(Lab lab, ZkEnsemble ensemble, List<ZkClient> clients)
      throws Exception {
    ZkServer leader = ensemble.leader();
    ChartRecorder chart = lab.bars("choice", "member", "clients");
    Samples shares = new Samples();
    for (ZkServer server : ensemble.servers()) {
      List<ZkClient> here =
          clients.stream().filter(c -> ensemble.serverOf(c).equals(server)).toList();
      chart.point(server.equals(leader) ? server + " (leader)" : server.toString(), here.size());
      shares.add(here.size());
      here.stream()
          .limit(2)
          .forEach(c -> System.out.printf("%s  session 0x%016x%n", server, c.getSessionId()));
    }
    lab.value("share", shares);
    List<ZkServer> order = clients.stream().map(ensemble::serverOf).toList();
    // A fair choice gives each 100, and misses by more than 40 in about 2 runs in a million.
    lab.claim("spread", shares.min().amount() >= 60 && shares.max().amount() <= 140, shares);
    long repeats =
        IntStream.range(1, order.size()).filter(i -> order.get(i).equals(order.get(i - 1))).count();
    lab.claim("not-in-turn", repeats > 0, repeats);
    lab.claim(
        "top-byte",
        clients.stream().allMatch(c -> c.getSessionId() >>> 56 == ensemble.serverOf(c).id()));
  }

  private static void timeouts(Lab lab, ZkServer server) throws Exception {
    TableRecorder table = lab.table("timeouts", "asked", "granted");
    List<Long> granted = new ArrayList<>();
    for (int seconds : List.of(1, 10, 100)) {
      Duration asked = Duration.ofSeconds(seconds);
      Duration timeout = server.connect(asked).negotiatedTimeout();
      table.row("ask-" + seconds, asked, timeout);
      granted.add(timeout.toMillis());
    }
    lab.claimEquals("clamped", List.of(4_000L, 10_000L, 40_000L), granted);
  }
}
