package io.labpress.generator.shared;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that is made when it is first asked for, by any thread. A failure is kept too. */
public final class Lazy<T> {
  private final Supplier<T> make;
  private @Nullable T value;
  private @Nullable RuntimeException failure;

  public Lazy(Supplier<T> make) {
    this.make = make;
  }

  public synchronized T get() {
    if (failure != null) {
      throw failure;
    }
    if (value == null) {
      try {
        value = make.get();
      } catch (RuntimeException e) {
        failure = e;
        throw e;
      }
    }
    return value;
  }
}
