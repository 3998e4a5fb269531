package io.labpress.lab.record;

/** What the lab can do to a process or a link, and how it undoes that. */
public enum FaultKind {
  KILL,
  STOP,
  RESTART,
  FREEZE,
  THAW,
  CUT,
  DELAY,
  REFUSE,
  DISCONNECT,
  HEAL
}
