package io.labpress.zookeeper.status;

import java.util.Locale;

/** The part that a serving server plays. */
public enum Mode {
  STANDALONE,
  LEADER,
  FOLLOWER,
  OBSERVER,
  READ_ONLY;

  static Mode parse(String word) {
    return valueOf(word.toUpperCase(Locale.ROOT).replace('-', '_'));
  }

  /** The word that {@code srvr} uses. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
