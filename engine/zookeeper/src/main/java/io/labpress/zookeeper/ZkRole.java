package io.labpress.zookeeper;

import io.labpress.lab.Values;
import io.labpress.lab.record.TimelineChart.Known;
import io.labpress.lab.record.Value;
import io.labpress.zookeeper.status.Mode;

/** What a member of an ensemble is doing. */
public enum ZkRole {
  LEADER(Values.of(Mode.LEADER)),
  FOLLOWER(Values.of(Mode.FOLLOWER)),
  OBSERVER(Values.of(Mode.OBSERVER)),
  READ_ONLY(Values.of(Mode.READ_ONLY)),
  /** It serves nobody: it looks for a leader, or catches up with one. */
  ELECTING(Known.ELECTING.word()),
  FROZEN(Known.FROZEN.word()),
  DOWN(Known.DOWN.word());

  @SuppressWarnings("ImmutableEnumChecker") // These values hold only a string.
  final Value shown;

  ZkRole(Value shown) {
    this.shown = shown;
  }
}
