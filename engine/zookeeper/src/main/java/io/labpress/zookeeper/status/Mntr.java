package io.labpress.zookeeper.status;

import java.time.Duration;

/** The answer to {@code mntr}. Asking for a metric that the server lacks is an error. */
public final class Mntr {
  private final AnswerFields fields;

  private Mntr(AnswerFields fields) {
    this.fields = fields;
  }

  /** Reads the answer of a server that is serving. */
  public static Mntr parse(String answer) {
    return new Mntr(new AnswerFields(answer.lines(), "\t"));
  }

  /** A whole number by its full name, such as {@code zk_packets_received}. */
  public long count(String name) {
    return fields.whole(name);
  }

  /** Any number, such as {@code zk_avg_latency}. */
  public double number(String name) {
    return Double.parseDouble(fields.text(name));
  }

  /**
   * A metric that the server keeps in milliseconds, such as {@code zk_max_startup_snap_load_time}.
   */
  public Duration millis(String name) {
    return Duration.ofNanos(Math.round(number(name) * 1e6));
  }

  /** Any metric as the server wrote it. */
  public String text(String name) {
    return fields.text(name);
  }

  /** All znodes, ZooKeeper's own included. */
  public long znodeCount() {
    return count("zk_znode_count");
  }

  /** The ephemeral znodes. */
  public long ephemeralsCount() {
    return count("zk_ephemerals_count");
  }

  /** The watches that clients have set on this server. */
  public long watchCount() {
    return count("zk_watch_count");
  }

  /** The sessions that the whole ensemble knows. */
  public long globalSessions() {
    return count("zk_global_sessions");
  }

  /** The slowest request since the start or the last {@code srst}, in whole milliseconds. */
  public Duration maxLatency() {
    return millis("zk_max_latency");
  }
}
