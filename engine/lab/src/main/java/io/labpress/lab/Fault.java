package io.labpress.lab;

import io.labpress.lab.record.FaultKind;

/**
 * Something that the lab did to a process or a link. It is stamped just before the act, so none of
 * its effects can seem to come first.
 *
 * @param target what it was done to, as charts show it
 */
public record Fault(FaultKind kind, String target, long nanoTime) implements Moment {}
