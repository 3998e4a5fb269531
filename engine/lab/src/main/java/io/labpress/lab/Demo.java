package io.labpress.lab;

import io.labpress.lab.internal.session.Names;
import io.labpress.lab.internal.session.RecordingLimits;
import io.labpress.lab.record.Steps;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Records who did what to whom, from any thread. Time counts from the earliest step. */
public final class Demo {
  private final String name;
  private final Set<String> ids = new HashSet<>();
  private final List<Steps.Actor> actors = new ArrayList<>();
  private final List<Step> steps = new ArrayList<>();

  Demo(String name) {
    this.name = name;
  }

  /** A client that is named by the translation of its id. */
  public Actor client(String id) {
    return client(id, Values.word(id));
  }

  /** A client with a name of its own; a string is shown verbatim. */
  public Actor client(String id, Object shownAs) {
    return actor(id, Steps.Kind.CLIENT, shownAs);
  }

  /** A server that is named by the translation of its id. */
  public Actor server(String id) {
    return server(id, Values.word(id));
  }

  /** A server with a name of its own; a string is shown verbatim. */
  public Actor server(String id, Object shownAs) {
    return actor(id, Steps.Kind.SERVER, shownAs);
  }

  /** A piece of data, such as {@code data("lock", "/locks/a")}. */
  public Actor data(String id, Object shownAs) {
    return actor(id, Steps.Kind.DATA, shownAs);
  }

  /** Records now that an actor did something, and runs its probe. The key names the caption. */
  public Step step(String key, Actor actor) {
    return probed(stepAt(System.nanoTime(), key, actor), actor);
  }

  /** Records now that one actor did something to another, and runs their probes. */
  public Step step(String key, Actor from, Actor to) {
    return probed(probed(stepAt(System.nanoTime(), key, from, to), from), to);
  }

  /** Records a step at an earlier {@code System.nanoTime()}. No probe runs: it is too late. */
  public Step stepAt(long nanoTime, String key, Actor actor) {
    return add(new Step(this, key, nanoTime, actor, null));
  }

  /** Records a step between two actors at an earlier {@code System.nanoTime()}. No probe runs. */
  public Step stepAt(long nanoTime, String key, Actor from, Actor to) {
    return add(new Step(this, key, nanoTime, from, to));
  }

  synchronized Steps finish() {
    if (steps.isEmpty()) {
      throw LabException.rejection("The demo \"" + name + "\" has no steps.");
    }
    steps.sort(Comparator.comparingLong(Step::nanoTime));
    Set<String> appeared = new HashSet<>();
    List<Steps.Step> finished = new ArrayList<>();
    steps.forEach(step -> finished.add(step.finish(steps.get(0).nanoTime(), appeared)));
    return new Steps(List.copyOf(actors), finished);
  }

  private synchronized Actor actor(String id, Steps.Kind kind, Object shownAs) {
    Names.addNew(ids, id, "an actor of \"" + name + "\"");
    actors.add(new Steps.Actor(id, kind, Values.of(shownAs)));
    return new Actor(this, id);
  }

  private synchronized Step add(Step step) {
    if (step.nanoTime() - System.nanoTime() > 0) {
      throw LabException.rejection("A step of \"" + name + "\" lies ahead of System.nanoTime().");
    }
    RecordingLimits.check(steps.size() + 1L, RecordingLimits.STEPS, "steps in one demo");
    steps.add(step);
    return step;
  }

  private static Step probed(Step step, Actor actor) {
    return actor.observe().map(state -> step.state(actor, state)).orElse(step);
  }
}
