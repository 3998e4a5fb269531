package blog.internals;

import io.labpress.lab.Experiment;
import io.labpress.lab.Lab;
import io.labpress.lab.SideBySide;
import io.labpress.zookeeper.ZkConfig;
import io.labpress.zookeeper.ZkServer;

/** Does maxClientCnxns=0 lift the limit, and does maxCnxns still set one? */
@SideBySide
public class ConnectionLimits implements Experiment {
  private static final ZkConfig UNLIMITED = ZkConfig.defaults().set("maxClientCnxns", 0);

  @Override
  public void run(Lab lab) throws Exception {
    lab.scenarios(this::unlimited, this::total);
  }

  private void unlimited(Lab lab) throws Exception {
    Door door = Door.knock(ZkServer.start(lab, UNLIMITED), 80);
    lab.value("zero-admitted", door.admitted().size());
    lab.value("zero-refused", door.refused().size());
    lab.claimEquals("zero-admits-all", 80, door.admitted().size());
  }

  private void total(Lab lab) throws Exception {
    ZkServer server = ZkServer.start(lab, UNLIMITED.set("maxCnxns", 4));
    Door door = Door.knock(server, 8);
    lab.value("total-admitted", door.admitted().size());
    lab.value("total-refused", door.refused().size());
    lab.claimEquals("total-admits-four", 4, door.admitted().size());
    lab.output("total-log", server.log().awaitLine("Too many connections"));
  }
}
