package io.labpress.generator.measure.result;

import java.util.Map;

/** What the build has for each cited experiment, by qualified class name. */
public record Measurements(Map<String, Measured> byExperiment) {
  public Measurements {
    byExperiment = Map.copyOf(byExperiment);
  }

  /** An experiment that no plan has covered yet is pending. */
  public Measured of(String qualifiedName) {
    return byExperiment.getOrDefault(qualifiedName, new Measured.Pending());
  }
}
