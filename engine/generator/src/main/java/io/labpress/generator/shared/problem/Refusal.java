package io.labpress.generator.shared.problem;

/** Stops a command with a message for its user, where no place in a file is to blame. */
public final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public Refusal(String message) {
    super(message);
  }
}
