package io.labpress.lab.record;

/** A named part of what the experiment printed. */
public record Output(String text) implements Recording {
  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.output(this);
  }
}
