package blog;

import java.sql.SQLException;

/** Two accounts of one owner. Either may be overdrawn, but not both together. */
final class Bank {
  static final int WITHDRAWAL = 150;

  private Bank() {}

  static void open(Session session) throws SQLException {
    session.run("DROP TABLE IF EXISTS accounts");
    session.run("CREATE TABLE accounts (id int PRIMARY KEY, balance bigint)");
    session.run("INSERT INTO accounts VALUES (1, 100), (2, 100)");
  }

  static long balance(Session session) throws SQLException {
    return session.run("SELECT balance FROM accounts WHERE id = 1");
  }

  static long total(Session session) throws SQLException {
    return session.run("SELECT sum(balance) FROM accounts");
  }

  // region withdraw
  /** Returns the total that it saw. */
  static long withdrawIfCovered(Session session, int account) throws SQLException {
    long total = total(session);
    if (total >= WITHDRAWAL) {
      session.run("UPDATE accounts SET balance = balance - ? WHERE id = ?", WITHDRAWAL, account);
    }
    return total;
  }
  // endregion

  static boolean isSerializationFailure(SQLException e) {
    return "40001".equals(e.getSQLState());
  }
}
