package blog.internals;

import static org.apache.zookeeper.CreateMode.PERSISTENT_SEQUENTIAL;

import io.labpress.lab.Experiment;
import io.labpress.lab.Lab;
import io.labpress.lab.SideBySide;
import io.labpress.lab.TableRecorder;
import io.labpress.zookeeper.ZkClient;
import io.labpress.zookeeper.ZkCodes;
import io.labpress.zookeeper.ZkServer;
import java.util.ArrayList;
import java.util.List;
import org.apache.zookeeper.data.Stat;

/** Where does the number of a sequential znode come from, and what uses one up? */
@SideBySide
public class SequenceCounter implements Experiment {
  @Override
  public void run(Lab lab) throws Exception {
    ZkClient zk = ZkServer.start(lab).connect();
    zk.create("/q");
    Ledger q = new Ledger(zk, lab.table("ledger", "created", "cversion", "numChildren", "next"));

    String first = q.draw("first", "/q/job-");
    String second = q.draw("second", "/q/job-");
    zk.delete(second, -1);
    q.note("delete", "—");
    String afterDelete = q.draw("after-delete", "/q/job-");
    q.note("plain", zk.create("/q/plain"));
    String afterPlain = q.draw("after-plain", "/q/job-");
    q.note("refused", ZkCodes.of(() -> zk.create("/q/plain")).name());
    String otherPrefix = q.draw("other-prefix", "/q/alarm-");

    zk.create("/other");
    String otherParent = zk.create("/other/job-", PERSISTENT_SEQUENTIAL);
    long earlierZxid = zk.stat(otherParent).getCzxid();
    zk.delete(otherParent, -1);
    zk.delete("/other", -1);
    zk.create("/other");
    String recreated = zk.create("/other/job-", PERSISTENT_SEQUENTIAL);
    System.out.println("under another parent:         " + otherParent);
    System.out.println("after recreating that parent: " + recreated);

    lab.value("digits", first.length() - "/q/job-".length());
    lab.claimEquals("ten-digits", "/q/job-0000000000", first);
    lab.claimEquals("not-returned", number(second) + 1, number(afterDelete));
    lab.claimEquals("plain-uses-one", number(afterDelete) + 2, number(afterPlain));
    lab.claimEquals("shared-by-prefixes", number(afterPlain) + 1, number(otherPrefix));
    lab.claimEquals("per-parent", 0, number(otherParent));
    lab.claimEquals("dies-with-parent", otherParent, recreated);
    lab.claim("czxid-goes-on", zk.stat(recreated).getCzxid() > earlierZxid);
    lab.claimEquals("formula", q.predicted, q.drawn);
  }

  // region number
  static int number(String path) {
    return Integer.parseInt(path.substring(path.length() - 10));
  }

  // endregion

  // region next
  static long next(Stat parent) {
    return (Integer.toUnsignedLong(parent.getCversion()) + parent.getNumChildren()) / 2;
  }

  // endregion

  /** Writes down the parent's Stat after each operation, and the number that it predicts. */
  private static final class Ledger {
    private final ZkClient zk;
    private final TableRecorder table;
    private final List<Long> predicted = new ArrayList<>();
    private final List<Long> drawn = new ArrayList<>();

    Ledger(ZkClient zk, TableRecorder table) {
      this.zk = zk;
      this.table = table;
    }

    String draw(String key, String prefix) throws Exception {
      predicted.add(next(zk.stat("/q")));
      String path = zk.create(prefix, PERSISTENT_SEQUENTIAL);
      drawn.add((long) number(path));
      note(key, path);
      return path;
    }

    void note(String key, String result) throws Exception {
      Stat parent = zk.stat("/q");
      table.row(key, result, parent.getCversion(), parent.getNumChildren(), next(parent));
    }
  }
}
