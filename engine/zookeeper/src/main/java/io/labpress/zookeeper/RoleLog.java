package io.labpress.zookeeper;

import io.labpress.lab.Fault;
import io.labpress.lab.Moment;
import io.labpress.lab.Stamped;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads a member's roles from its log, which tells when they changed and costs it nothing. */
final class RoleLog {
  private static final Pattern CLOCK =
      Pattern.compile("(\\d+) \\[main] INFO MemberMain - (-?\\d+)");
  private static final Pattern CHANGE =
      Pattern.compile("(\\d+) \\[.* - (LOOKING|Peer state changed: .*|Read-only server started)");

  private RoleLog() {}

  static List<Stamped<ZkRole>> read(List<String> log, List<Fault> faults) {
    List<Stamped<ZkRole>> logged = logged(log);
    List<Stamped<ZkRole>> all = new ArrayList<>(logged);
    for (Fault fault : faults) {
      ZkRole role =
          switch (fault.kind()) {
            case FREEZE -> ZkRole.FROZEN;
            case THAW -> latestBefore(fault, logged);
            case RESTART, KILL, STOP -> ZkRole.DOWN;
            default -> throw new IllegalArgumentException("No fault of a process: " + fault);
          };
      all.add(Stamped.of(role, fault));
    }
    all.sort(Comparator.comparingLong(Moment::nanoTime));
    List<Stamped<ZkRole>> changes = new ArrayList<>();
    for (Stamped<ZkRole> role : all) {
      if (changes.isEmpty() || changes.get(changes.size() - 1).event() != role.event()) {
        changes.add(role);
      }
    }
    return changes;
  }

  private static List<Stamped<ZkRole>> logged(List<String> log) {
    List<Stamped<ZkRole>> roles = new ArrayList<>();
    Moment now = Moment.now();
    Moment logBegan = null;
    for (String line : log) {
      Matcher clock = CLOCK.matcher(line);
      Matcher change = CHANGE.matcher(line);
      if (clock.matches()) {
        logBegan = Moment.of(Long.parseLong(clock.group(2))).plus(millis(clock).negated());
      } else if (logBegan != null && change.matches()) {
        // The log counts whole milliseconds, which could put its latest line in the future.
        Moment at = logBegan.plus(millis(change));
        roles.add(Stamped.of(roleOf(change.group(2)), at.isBefore(now) ? at : now));
      }
    }
    return roles;
  }

  private static ZkRole roleOf(String message) {
    // A leader that once caught up as a follower goes on naming how it did that.
    return switch (message.replaceFirst(" - (diff|snap|trunc)$", "")) {
      case "Peer state changed: leading - broadcast" -> ZkRole.LEADER;
      case "Peer state changed: following - broadcast" -> ZkRole.FOLLOWER;
      case "Peer state changed: observing - broadcast" -> ZkRole.OBSERVER;
      case "Read-only server started" -> ZkRole.READ_ONLY;
      default -> ZkRole.ELECTING;
    };
  }

  private static ZkRole latestBefore(Moment moment, List<Stamped<ZkRole>> roles) {
    return roles.stream()
        .filter(role -> role.isBefore(moment))
        .reduce((earlier, later) -> later)
        .map(Stamped::event)
        .orElse(ZkRole.ELECTING);
  }

  private static Duration millis(Matcher line) {
    return Duration.ofMillis(Long.parseLong(line.group(1)));
  }
}
