package blog.internals;

import io.labpress.lab.ChartRecorder;
import io.labpress.lab.Experiment;
import io.labpress.lab.Lab;
import io.labpress.lab.Samples;
import io.labpress.lab.TableRecorder;
import io.labpress.lab.Values;
import io.labpress.zookeeper.ZkClient;
import io.labpress.zookeeper.ZkConfig;
import io.labpress.zookeeper.ZkServer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** One write to a znode that up to 300 clients watch: how long until all know, and have read it? */
public class WatcherStorm implements Experiment {
  private static final int CLIENTS = 300;
  private static final int WARM_UP = 10;
  private static final int ROUNDS = 9;

  private record Times(Samples written, Samples told, Samples read, Samples slowest) {
    static Times of(List<StormRound> rounds) {
      return new Times(
          Samples.of(rounds, StormRound::acknowledged),
          Samples.of(rounds, StormRound::allTold),
          Samples.of(rounds, StormRound::allRead),
          Samples.of(rounds, round -> round.metrics().maxLatency()));
    }
  }

  @Override
  public void run(Lab lab) throws Exception {
    ZkServer server = ZkServer.start(lab, ZkConfig.defaults().set("maxClientCnxns", 0));
    ZkClient writer = server.connect();
    writer.create(StormRound.PATH);
    List<ZkClient> clients = server.connectMany(CLIENTS);

    List<StormRound> all = new ArrayList<>();
    for (int i = 0; i < WARM_UP; i++) {
      all.add(StormRound.play(lab, server, writer, clients));
    }
    lab.value("cold", all.get(0).allTold());

    TableRecorder table = lab.table("rounds", "written", "all-told", "all-read", "max-latency");
    ChartRecorder chart = lab.bars("growth", "watchers", "since-write");
    List<Times> times = new ArrayList<>();
    for (int watchers : List.of(1, 30, 100, CLIENTS)) {
      List<StormRound> rounds = new ArrayList<>();
      for (int i = 0; i < ROUNDS; i++) {
        rounds.add(StormRound.play(lab, server, writer, clients.subList(0, watchers)));
      }
      Times took = Times.of(rounds);
      table.headedRow(
          "n" + watchers, watchers, took.written(), took.told(), took.read(), took.slowest());
      chart.point(Values.word("all-told"), watchers, took.told());
      chart.point(Values.word("all-read"), watchers, took.read());
      times.add(took);
      all.addAll(rounds);
    }

    Times one = times.get(0);
    Times crowd = times.get(times.size() - 1);
    lab.value("clients", CLIENTS);
    lab.value("warm-up", WARM_UP);
    claimLonger(lab, "crowd-is-slower", crowd.told(), one.told());
    claimLonger(lab, "writer-waits", crowd.written(), one.written());
    claimOfAll(lab, "one-event-each", all, round -> round.eventsSent() == round.watchers());
    claimOfAll(lab, "one-read-each", all, round -> round.readsServed() == round.watchers());
    claimOfAll(lab, "all-read-the-write", all, StormRound::allReadTheWrite);
    all.get(all.size() - 1).showInDetail(lab);
  }

  private static void claimLonger(Lab lab, String name, Samples longer, Samples shorter) {
    double first = longer.median().amount() / 1e6;
    double second = shorter.median().amount() / 1e6;
    lab.claim(name, first > second, "%.1f ms / %.1f ms".formatted(first, second));
  }

  private static void claimOfAll(
      Lab lab, String name, List<StormRound> rounds, Predicate<StormRound> test) {
    long held = rounds.stream().filter(test).count();
    lab.claim(name, held == rounds.size(), held + " / " + rounds.size());
  }
}
