package blog.failures;

import io.labpress.zookeeper.ZkConfig;

/** The settings that this series gives its ensembles. */
final class Members {
  /** Without the optimising compiler, which several JVMs would run for longer than we measure. */
  static final ZkConfig LIGHT = ZkConfig.defaults().jvmFlag("-XX:TieredStopAtLevel=1");

  /** Half of the usual tick, so that syncLimit=5 is 5 s. */
  static final ZkConfig QUICK = LIGHT.set("tickTime", 1000);

  private Members() {}
}
