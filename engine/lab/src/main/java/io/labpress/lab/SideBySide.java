package io.labpress.lab;

import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Marks an experiment that mostly waits: it may share the machine, and its trials and scenarios may
 * overlap. Leave it off whatever publishes a latency, a throughput or the outcome of a race.
 */
@Inherited
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface SideBySide {
  /** About how long it waits. The longest start first, and a fresh clone has no stored times. */
  int seconds() default 0;
}
