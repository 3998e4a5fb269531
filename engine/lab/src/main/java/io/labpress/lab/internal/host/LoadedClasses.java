package io.labpress.lab.internal.host;

import java.util.Set;

/**
 * The classes that the JVMs of a run loaded.
 *
 * @param names binary names
 * @param complete false if some JVM kept no log
 */
public record LoadedClasses(Set<String> names, boolean complete) {
  /** Whether a JVM read a resource from any jar. The JDK needs this class for that alone. */
  public boolean openedJarResource() {
    return names.contains("sun.net.www.protocol.jar.JarURLConnection");
  }
}
