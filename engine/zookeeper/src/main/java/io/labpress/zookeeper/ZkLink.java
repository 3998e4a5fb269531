package io.labpress.zookeeper;

import io.labpress.lab.Fault;
import io.labpress.lab.Lab;
import io.labpress.lab.process.Link;
import java.time.Duration;

/** A path to one server that can fail. Only the clients that connect through it are affected. */
public final class ZkLink extends ZkEndpoint {
  private final Link link;

  ZkLink(Lab lab, Link link) {
    super(lab);
    this.link = link;
  }

  /** Lets nothing through, like a pulled cable: neither side is told. */
  public Fault cut() {
    return link.cut();
  }

  /** Delays all that is sent from now on by so long, in each direction. */
  public Fault delay(Duration oneWay) {
    return link.delay(oneWay);
  }

  /** Closes the open connections and hangs up on new ones, whether the server is up or not. */
  public Fault refuse() {
    return link.refuse();
  }

  /** Ends a cut, a delay and a refusal. */
  public Fault heal() {
    return link.heal();
  }

  /** Closes the open connections, so that both sides notice at once. */
  public Fault disconnect() {
    return link.disconnect();
  }

  @Override
  String addresses() {
    return link.address();
  }
}
