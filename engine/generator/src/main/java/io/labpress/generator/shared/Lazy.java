package io.labpress.generator.shared;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that is made when it is first asked for, by any thread. A failure is not kept. */
public final class Lazy<T> {
  private final Supplier<T> make;
  private @Nullable T value;

  public Lazy(Supplier<T> make) {
    this.make = make;
  }

  public synchronized T get() {
    if (value == null) {
      value = make.get();
    }
    return value;
  }
}
