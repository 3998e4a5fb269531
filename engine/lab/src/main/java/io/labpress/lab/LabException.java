package io.labpress.lab;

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
}
