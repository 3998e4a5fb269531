package io.labpress.lab;

import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Replaces the default time limit of a run. */
@Inherited
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Timeout {
  /** Leaves room for side-by-side trials that a serial build runs one after another. */
  int DEFAULT_SECONDS = 600;

  /** The limit for the whole run. */
  int seconds();
}
