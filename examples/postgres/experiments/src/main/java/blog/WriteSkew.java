package blog;

import io.labpress.lab.Actor;
import io.labpress.lab.Demo;
import io.labpress.lab.Experiment;
import io.labpress.lab.Lab;
import io.labpress.lab.SideBySide;
import io.labpress.lab.State;
import io.labpress.lab.process.Server;
import java.sql.SQLException;

/** Two withdrawals that are each covered, and together are not: step by step, at two levels. */
@SideBySide
public class WriteSkew implements Experiment {
  @Override
  public void run(Lab lab) throws Exception {
    Server server = Postgres.start(lab);
    lab.value("withdrawal", Bank.WITHDRAWAL);
    long overdrawn = withdrawTwice(lab, server, "repeatable-read");
    long covered = withdrawTwice(lab, server, "serializable");
    lab.claimEquals("overdrawn", 200 - 2 * Bank.WITHDRAWAL, overdrawn);
    lab.claimEquals("retry-declines", 200 - Bank.WITHDRAWAL, covered);
  }

  private static long withdrawTwice(Lab lab, Server server, String level) throws Exception {
    String begin = "BEGIN ISOLATION LEVEL " + level.replace('-', ' ');
    Session a = lab.closing(Postgres.connect(server));
    Session b = lab.closing(Postgres.connect(server));
    Session observer = lab.closing(Postgres.connect(server));
    Bank.open(observer);
    Demo demo = lab.demo(level);
    Actor first = demo.client("a", "A");
    Actor second = demo.client("b", "B");
    Actor accounts = demo.data("accounts", "accounts");
    accounts.probe(() -> State.up().with("total", Bank.total(observer)));

    a.run(begin);
    b.run(begin);
    long seenByA = Bank.withdrawIfCovered(a, 1);
    demo.step("withdraw", first, accounts).message("SELECT, UPDATE").with("seen", seenByA);
    long seenByB = Bank.withdrawIfCovered(b, 2);
    demo.step("withdraw", second, accounts).message("SELECT, UPDATE").with("seen", seenByB);
    a.run("COMMIT");
    demo.step("commit", first, accounts).message("COMMIT");
    try {
      b.run("COMMIT");
      demo.step("commit-too", second, accounts).message("COMMIT");
    } catch (SQLException e) {
      assert Bank.isSerializationFailure(e) : e;
      lab.output(level + "-error", e.getMessage());
      demo.step("refused", accounts, second).message("SQLSTATE " + e.getSQLState());
      b.run(begin);
      long seen = Bank.withdrawIfCovered(b, 2);
      b.run("COMMIT");
      demo.step("retry", second, accounts).message("SELECT").with("seen", seen);
    }
    long total = Bank.total(observer);
    lab.value(level + "-total", total);
    return total;
  }
}
