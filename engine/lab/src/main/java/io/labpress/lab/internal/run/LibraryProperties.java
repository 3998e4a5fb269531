package io.labpress.lab.internal.run;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.Collections;
import java.util.Properties;

/** System properties that a library must have in place before any of an experiment's code runs. */
public final class LibraryProperties {
  private static final String RESOURCE = "META-INF/labpress/system.properties";

  private LibraryProperties() {}

  public static void apply() throws IOException {
    for (URL file : Collections.list(ClassLoader.getSystemResources(RESOURCE))) {
      Properties wanted = new Properties();
      try (InputStream bytes = file.openStream()) {
        wanted.load(bytes);
      }
      wanted.forEach(System.getProperties()::putIfAbsent);
    }
  }
}
