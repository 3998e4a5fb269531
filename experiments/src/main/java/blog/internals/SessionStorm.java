package blog.internals;

import static org.apache.zookeeper.Watcher.Event.KeeperState.SyncConnected;

import io.labpress.lab.ChartRecorder;
import io.labpress.lab.Experiment;
import io.labpress.lab.Lab;
import io.labpress.lab.Samples;
import io.labpress.lab.TableRecorder;
import io.labpress.lab.Trials;
import io.labpress.lab.Values;
import io.labpress.zookeeper.ZkClient;
import io.labpress.zookeeper.ZkConfig;
import io.labpress.zookeeper.ZkServer;
import io.labpress.zookeeper.status.Connection;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** What do 300 clients cost when they arrive together, and when they return after a restart? */
public class SessionStorm implements Experiment {
  private static final int CLIENTS = 300;

  private record Wave(List<Duration> each, long transactions) {
    Duration last() {
      return Collections.max(each);
    }

    Duration first() {
      return Collections.min(each);
    }
  }

  private record Storm(Wave arrival, Duration outage, Wave comeback, boolean sameSessions) {}

  @Override
  public void run(Lab lab) throws Exception {
    Trials<Storm> storms = lab.trials(3, this::storm);
    lab.value("clients", CLIENTS);
    lab.value("outage", storms.sample(Storm::outage));

    TableRecorder table = lab.table("waves", "first", "last", "transactions");
    ChartRecorder chart = lab.lines("connected", "elapsed", "connected-clients");
    show(table, chart, "arrival", storms, Storm::arrival);
    show(table, chart, "comeback", storms, Storm::comeback);

    Samples created = storms.sample(storm -> storm.arrival().transactions());
    Samples renewed = storms.sample(storm -> storm.comeback().transactions());
    Samples first = storms.sample(storm -> storm.comeback().first());
    Samples spread = storms.sample(s -> s.comeback().last().minus(s.comeback().first()));
    lab.claim(
        "one-transaction-each", storms.all(s -> s.arrival().transactions() == CLIENTS), created);
    lab.claim("comeback-writes-nothing", renewed.max().amount() == 0, renewed);
    lab.claim("sessions-survive", storms.all(Storm::sameSessions));
    lab.claim("waits-a-second", first.min().duration().toMillis() >= 1000, first);
    lab.claim("comeback-is-spread", spread.min().duration().toMillis() >= 500, spread);
  }

  // region storm
  private Storm storm(Lab lab) throws Exception {
    ZkServer server = ZkServer.start(lab, ZkConfig.defaults().set("maxClientCnxns", 0));
    long emptyZxid = server.srvr().zxid();

    long startedAt = System.nanoTime();
    List<ZkClient> clients = server.connectMany(CLIENTS, Duration.ofSeconds(30));
    long fullZxid = server.srvr().zxid();
    Wave arrival = new Wave(connectedAfter(startedAt, clients), fullZxid - emptyZxid);
    Set<Long> sessions = sessionsOn(server);

    long killedAt = System.nanoTime();
    Duration outage = server.restart();
    List<Duration> back = connectedAfter(killedAt, clients);
    Wave comeback = new Wave(back, server.srvr().zxid() - fullZxid);
    return new Storm(arrival, outage, comeback, sessions.equals(sessionsOn(server)));
  }

  // endregion

  private static List<Duration> connectedAfter(long start, List<ZkClient> clients)
      throws Exception {
    List<Duration> times = new ArrayList<>();
    for (ZkClient client : clients) {
      times.add(client.states().awaitAfter(start, SyncConnected).since(start));
    }
    return times.stream().sorted().toList();
  }

  private static Set<Long> sessionsOn(ZkServer server) throws IOException {
    return server.cons().stream().map(Connection::sessionId).collect(Collectors.toSet());
  }

  private static void show(
      TableRecorder table,
      ChartRecorder chart,
      String key,
      Trials<Storm> storms,
      Function<Storm, Wave> wave) {
    table.row(
        key,
        storms.sample(wave.andThen(Wave::first)),
        storms.sample(wave.andThen(Wave::last)),
        storms.sample(wave.andThen(Wave::transactions)));
    List<Duration> times = wave.apply(storms.results().get(2)).each();
    chart.point(Values.word(key), times.get(0), 1);
    for (int count = 20; count <= CLIENTS; count += 20) {
      chart.point(Values.word(key), times.get(count - 1), count);
    }
  }
}
