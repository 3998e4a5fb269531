package io.labpress.lab;

import io.labpress.lab.internal.session.Session;

/** A mistake in an experiment, or something that it waited for in vain. */
public final class LabException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** The message is shown to the author as it is. */
  public LabException(String message) {
    super(message);
  }

  /** The cause goes to the run's log. */
  public LabException(String message, Throwable cause) {
    super(message, cause);
  }

  /**
   * For a call that is wrong in itself, such as a name used twice. It breaks the run at once, so a
   * future or an executor that swallows the exception cannot hide it.
   */
  public static LabException rejection(String message) {
    LabException rejection = new LabException(message);
    Session.current().ifPresent(session -> session.fail(rejection));
    return rejection;
  }
}
