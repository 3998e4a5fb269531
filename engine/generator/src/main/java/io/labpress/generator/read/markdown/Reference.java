package io.labpress.generator.read.markdown;

import io.labpress.generator.shared.problem.Location;
import java.util.List;

/**
 * One {@code {{Class.name modifiers}}}, as typed.
 *
 * @param name the class and all that follows it, with the dots
 * @param modifiers the words after the name
 */
public record Reference(String name, List<String> modifiers, Location location) {
  @Override
  public String toString() {
    return "{{" + name + (modifiers.isEmpty() ? "" : " " + String.join(" ", modifiers)) + "}}";
  }
}
