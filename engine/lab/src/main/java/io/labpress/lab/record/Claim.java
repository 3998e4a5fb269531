package io.labpress.lab.record;

/**
 * A finding that the build checks.
 *
 * @param observed what was seen, for the message when it is refuted; may be empty
 */
public record Claim(boolean held, String observed) implements Recording {
  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.claim(this);
  }
}
