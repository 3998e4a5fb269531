package blog;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;

/** One JDBC connection. Outside BEGIN and COMMIT, each statement commits by itself. */
record Session(Connection connection) implements AutoCloseable {
  /** Runs a statement, and returns the number that it selects, or else 0. */
  long run(String sql, Object... parameters) throws SQLException {
    try (PreparedStatement statement = connection.prepareStatement(sql)) {
      for (int i = 0; i < parameters.length; i++) {
        statement.setObject(i + 1, parameters[i]);
      }
      if (!statement.execute()) {
        return 0;
      }
      ResultSet rows = statement.getResultSet();
      rows.next();
      return rows.getLong(1);
    }
  }

  @Override
  public void close() throws SQLException {
    connection.close();
  }
}
