package io.labpress.lab;

import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;

/** A client, server or piece of data in a {@link Demo}. */
public final class Actor {
  private final Demo demo;
  private final String id;
  private volatile @Nullable Callable<State> probe;

  Actor(Demo demo, String id) {
    this.demo = demo;
    this.id = id;
  }

  /**
   * Says how to observe this actor. The probe runs at each step that the actor takes part in, and
   * at each {@link Step#observe} that names it.
   */
  public Actor probe(Callable<State> observation) {
    probe = observation;
    return this;
  }

  String idIn(Demo expected) {
    if (!demo.equals(expected)) {
      throw LabException.rejection("The actor \"" + id + "\" belongs to another demo.");
    }
    return id;
  }

  Optional<State> observe() {
    Callable<State> observation = probe;
    try {
      return observation == null ? Optional.empty() : Optional.of(observation.call());
    } catch (Exception e) {
      throw new LabException("The probe of \"" + id + "\" failed: " + e, e);
    }
  }
}
