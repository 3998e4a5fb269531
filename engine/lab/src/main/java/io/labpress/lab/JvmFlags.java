package io.labpress.lab;

import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Sets flags of the experiment's own JVM, such as its heap and its collector. */
@Inherited
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface JvmFlags {
  /** One flag in each string, as in <code>{"-Xmx4g", "-XX:+UseZGC"}</code>. */
  String[] value();
}
