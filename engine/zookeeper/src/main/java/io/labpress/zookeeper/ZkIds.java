package io.labpress.zookeeper;

/** Session ids and zxids as ZooKeeper writes them. */
public final class ZkIds {
  private ZkIds() {}

  /** Such as {@code 0x100000a2b3c0001}. */
  public static String hex(long id) {
    return "0x" + Long.toHexString(id);
  }
}
