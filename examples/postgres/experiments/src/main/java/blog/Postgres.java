package blog;

import io.labpress.lab.Lab;
import io.labpress.lab.process.Server;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.UUID;

/** A fresh PostgreSQL with its default settings for transactions and the log. */
final class Postgres {
  private static final String PASSWORD = UUID.randomUUID().toString();

  private Postgres() {}

  // region start
  private static final String INITDB = "/usr/lib/postgresql/*/bin/initdb";
  private static final String SERVER = "/usr/lib/postgresql/*/bin/postgres";

  static Server start(Lab lab) throws Exception {
    Server server =
        Server.named("PostgreSQL")
            .unprivileged()
            .file("password", PASSWORD)
            .prepare(INITDB, "-D", "data", "-U", "lab", "-A", "scram-sha-256", "--pwfile=password")
            .command(SERVER, "-D", "data", "-h", "127.0.0.1", "-p", "{port}", "-k", "")
            .versionFrom(SERVER, "--version")
            .readyWhenOpens(Postgres::connect)
            .start(lab);
    lab.closing(server::stop); // Only an orderly end gives its shared memory back.
    return server;
  }

  static Session connect(Server server) throws SQLException {
    String url = "jdbc:postgresql://" + server.address() + "/postgres?user=lab";
    return new Session(DriverManager.getConnection(url + "&password=" + PASSWORD));
  }
  // endregion
}
