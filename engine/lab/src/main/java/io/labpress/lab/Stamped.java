package io.labpress.lab;

/** An event with the moment at which it happened. */
public interface Stamped<E> extends Moment {
  /** What happened. */
  E event();

  /** The event at that moment. */
  static <E> Stamped<E> of(E event, Moment moment) {
    return new Plain<>(event, moment.nanoTime());
  }

  /** An event and its {@code System.nanoTime()}, and nothing more. */
  record Plain<E>(E event, long nanoTime) implements Stamped<E> {}
}
