package blog;

import io.labpress.lab.Experiment;
import io.labpress.lab.Lab;
import io.labpress.lab.SideBySide;
import io.labpress.lab.TableRecorder;
import io.labpress.lab.Values;
import io.labpress.lab.process.Server;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;

/** Which anomalies does each isolation level let through? Two sessions take turns by a script. */
@SideBySide
public class Isolation implements Experiment {
  private static final String[] LEVELS = {
    "read-uncommitted", "read-committed", "repeatable-read", "serializable"
  };

  /** Says whether the anomaly happened. Both sessions start inside a transaction. */
  private interface Script {
    boolean play(Session a, Session b) throws SQLException;
  }

  private record Anomaly(String key, Script script, String expected) {}

  private static final List<Anomaly> ANOMALIES =
      List.of(
          new Anomaly("dirty-read", Isolation::dirtyRead, "no no no no"),
          new Anomaly("changed-read", Isolation::changedRead, "happens happens no no"),
          new Anomaly("phantom", Isolation::phantom, "happens happens no no"),
          new Anomaly("lost-update", Isolation::lostUpdate, "happens happens aborts aborts"),
          new Anomaly("lost-increment", Isolation::lostIncrement, "no no aborts aborts"),
          new Anomaly("write-skew", Isolation::writeSkew, "happens happens happens aborts"));

  @Override
  public void run(Lab lab) throws Exception {
    Server server = Postgres.start(lab);
    TableRecorder table = lab.table("anomalies", LEVELS);
    for (Anomaly anomaly : ANOMALIES) {
      List<String> outcomes = new ArrayList<>();
      for (String level : LEVELS) {
        outcomes.add(outcome(server, level.replace('-', ' '), anomaly.script()));
      }
      table.row(anomaly.key(), outcomes.stream().map(Values::word).toArray());
      lab.claimEquals(anomaly.key() + "-levels", anomaly.expected(), String.join(" ", outcomes));
    }
  }

  private static String outcome(Server server, String level, Script script) throws SQLException {
    try (Session a = Postgres.connect(server);
        Session b = Postgres.connect(server)) {
      Bank.open(a);
      a.run("BEGIN ISOLATION LEVEL " + level);
      b.run("BEGIN ISOLATION LEVEL " + level);
      return script.play(a, b) ? "happens" : "no";
    } catch (SQLException e) {
      if (Bank.isSerializationFailure(e)) {
        return "aborts";
      }
      throw e;
    }
  }

  private static boolean dirtyRead(Session a, Session b) throws SQLException {
    b.run("UPDATE accounts SET balance = 0 WHERE id = 1");
    return Bank.balance(a) == 0;
  }

  private static boolean changedRead(Session a, Session b) throws SQLException {
    long before = Bank.balance(a);
    b.run("UPDATE accounts SET balance = 0 WHERE id = 1; COMMIT");
    return Bank.balance(a) != before;
  }

  private static boolean phantom(Session a, Session b) throws SQLException {
    long before = a.run("SELECT count(*) FROM accounts WHERE balance > 50");
    b.run("INSERT INTO accounts VALUES (3, 100); COMMIT");
    return a.run("SELECT count(*) FROM accounts WHERE balance > 50") != before;
  }

  // region updates
  private static boolean lostUpdate(Session a, Session b) throws SQLException {
    long seenByA = Bank.balance(a);
    long seenByB = Bank.balance(b);
    b.run("UPDATE accounts SET balance = ? WHERE id = 1; COMMIT", seenByB + 10);
    a.run("UPDATE accounts SET balance = ? WHERE id = 1; COMMIT", seenByA + 10);
    return Bank.balance(a) != seenByA + 20;
  }

  private static boolean lostIncrement(Session a, Session b) throws SQLException {
    long before = Bank.balance(a);
    b.run("UPDATE accounts SET balance = balance + 10 WHERE id = 1; COMMIT");
    a.run("UPDATE accounts SET balance = balance + 10 WHERE id = 1; COMMIT");
    return Bank.balance(a) != before + 20;
  }
  // endregion

  private static boolean writeSkew(Session a, Session b) throws SQLException {
    Bank.withdrawIfCovered(a, 1);
    Bank.withdrawIfCovered(b, 2);
    a.run("COMMIT");
    b.run("COMMIT");
    return Bank.total(a) < 0;
  }
}
