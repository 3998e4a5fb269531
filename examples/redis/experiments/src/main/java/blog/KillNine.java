package blog;

import io.labpress.lab.Actor;
import io.labpress.lab.Demo;
import io.labpress.lab.Experiment;
import io.labpress.lab.Lab;
import io.labpress.lab.SideBySide;
import io.labpress.lab.State;
import io.labpress.lab.TableRecorder;
import io.labpress.lab.process.Client;
import io.labpress.lab.process.Server;
import java.io.IOException;
import java.util.List;

/** Which acknowledged writes survive kill -9, with and without the append-only file? */
@SideBySide
public class KillNine implements Experiment {
  private static final int HALF = 250;

  private record Setup(String key, String appendOnly, String fsync, boolean save, int expected) {}

  private static final List<Setup> SETUPS =
      List.of(
          new Setup("snapshot", "no", "everysec", true, HALF),
          new Setup("defaults", "no", "everysec", false, 0),
          new Setup("aof-always", "yes", "always", false, 2 * HALF),
          new Setup("aof-no-fsync", "yes", "no", false, 2 * HALF));

  @Override
  public void run(Lab lab) throws Exception {
    TableRecorder table = lab.table("writes", "acknowledged", "survived", "lost");
    lab.scenarios(SETUPS, (scenario, setup) -> crash(scenario, setup, table));
  }

  // region crash
  private static long crash(Lab lab, Setup setup, TableRecorder table) throws Exception {
    Server redis = start(lab, setup);
    Demo demo = lab.demoOfFirstTrial("steps");
    Actor client = demo.client("writer", "writer.py");
    Actor server = demo.server("redis", "Redis").probe(() -> observe(redis));

    System.out.println(setup.key());
    long acknowledged = write(lab, redis, 1);
    demo.step("write", client, server).message("SET").with("count", acknowledged);
    if (setup.save()) {
      String reply = redis.ask("SAVE\r\n");
      demo.step("save", server).with("reply", reply);
    }
    acknowledged += write(lab, redis, HALF + 1);
    demo.step("write", client, server).message("SET").with("count", acknowledged);

    redis.kill();
    demo.step("kill", server);
    redis.restart();
    long survived = keys(redis);
    demo.step("restart", server).with("count", survived);

    table.row(setup.key(), acknowledged, survived, acknowledged - survived);
    lab.claim(
        setup.key() + "-outcome",
        acknowledged == 2 * HALF && survived == setup.expected(),
        survived + " of " + acknowledged);
    return survived;
  }

  // endregion

  // region server
  private static Server start(Lab lab, Setup setup) throws Exception {
    String config = "bind 127.0.0.1\nport {port}\nappendonly %s\nappendfsync %s\n";
    return Server.named("Redis")
        .command("redis-server", "redis.conf")
        .file("redis.conf", config.formatted(setup.appendOnly(), setup.fsync()))
        .versionFrom("redis-server", "--version")
        .shows("appendonly", setup.appendOnly())
        .shows("appendfsync", setup.fsync())
        .readyWhen(server -> server.ask("PING\r\n").equals("+PONG"))
        .start(lab);
  }

  // endregion

  private static long write(Lab lab, Server redis, int first) throws Exception {
    String said =
        Client.script(lab, "python3", "writer.py", redis.port(), first, first + HALF - 1).finish();
    System.out.print("  " + said);
    return Long.parseLong(said.substring(said.lastIndexOf(' ')).strip());
  }

  private static State observe(Server redis) throws IOException {
    return redis.isAlive() ? State.up().with("keys", keys(redis)) : State.down();
  }

  private static long keys(Server redis) throws IOException {
    return Long.parseLong(redis.ask("DBSIZE\r\n").substring(1));
  }
}
