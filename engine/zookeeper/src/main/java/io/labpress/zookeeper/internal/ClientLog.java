package io.labpress.zookeeper.internal;

import org.slf4j.LoggerFactory;

/** Names {@link ClientLogProvider} only in text, since that class does not load under SLF4J 1. */
public final class ClientLog {
  private static final String PACKAGE = ClientLog.class.getPackageName();

  private ClientLog() {}

  /** Chooses this module's back end, and fails if another has been chosen already. */
  public static synchronized void install() {
    System.setProperty("slf4j.provider", PACKAGE + ".ClientLogProvider");
    if (!LoggerFactory.getLogger(ClientLog.class).getClass().getPackageName().equals(PACKAGE)) {
      throw new IllegalStateException(
          "Another SLF4J back end is in use, so exceptions in watchers would go unnoticed. Set"
              + " org.slf4j:slf4j-api to 2.0.17 or later in the pom.");
    }
  }
}
