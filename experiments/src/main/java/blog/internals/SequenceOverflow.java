package blog.internals;

import static org.apache.zookeeper.CreateMode.PERSISTENT_SEQUENTIAL;

import io.labpress.lab.Experiment;
import io.labpress.lab.Lab;
import io.labpress.lab.SideBySide;
import io.labpress.zookeeper.ZkClient;
import io.labpress.zookeeper.ZkCodes;
import io.labpress.zookeeper.ZkServer;
import java.io.File;
import java.util.List;
import org.apache.zookeeper.KeeperException.Code;
import org.apache.zookeeper.data.Stat;
import org.apache.zookeeper.server.ZKDatabase;
import org.apache.zookeeper.server.persistence.FileTxnSnapLog;

/** What do a parent's Stat and its numbers look like after a billion creates, and after two? */
@SideBySide
public class SequenceOverflow implements Experiment {
  private static final int HALF_WAY = 1_200_000_000;

  @Override
  public void run(Lab lab) throws Exception {
    ZkServer server = ZkServer.start(lab);
    ZkClient setUp = server.connect();
    setUp.create("/half-way");
    setUp.create("/at-the-end");
    setUp.close();

    // That many creates would take days, so we set the counters in a snapshot.
    server.kill();
    File folder = server.dataFolder().resolve("..").toFile();
    FileTxnSnapLog files = new FileTxnSnapLog(folder, folder);
    ZKDatabase database = new ZKDatabase(files);
    long zxid = database.loadDataBase();
    database.getDataTree().setCversionPzxid("/half-way", HALF_WAY, zxid);
    database.getDataTree().setCversionPzxid("/at-the-end", Integer.MAX_VALUE, zxid);
    files.save(database.getDataTree(), database.getSessionWithTimeOuts(), true);
    files.close();
    server.restart();

    ZkClient zk = server.connect();
    Stat parent = zk.stat("/half-way");
    int drawn = SequenceCounter.number(zk.create("/half-way/n-", PERSISTENT_SEQUENTIAL));
    lab.value("cversion", parent.getCversion());
    lab.value("drawn", drawn);
    lab.claim(
        "cversion-turns-negative",
        parent.getCversion() < 0 && drawn == HALF_WAY,
        parent.getCversion());
    lab.claimEquals("unsigned-formula-holds", drawn, SequenceCounter.next(parent));

    String last = zk.create("/at-the-end/n-", PERSISTENT_SEQUENTIAL);
    Code further = ZkCodes.of(() -> zk.create("/at-the-end/n-", PERSISTENT_SEQUENTIAL));
    zk.delete(last, -1);
    String again = zk.create("/at-the-end/n-", PERSISTENT_SEQUENTIAL);
    System.out.printf(
        "create            %s%ncreate            %s%ndelete, create    %s%n", last, further, again);
    lab.claimEquals("counter-sticks", List.of(Code.NODEEXISTS, last), List.of(further, again));
  }
}
