package io.labpress.generator.read.library;

import io.labpress.generator.shared.problem.Refusal;
import java.nio.file.Path;

/** Gives jars that few blogs need, so that the others never download them. */
public interface Artifacts {
  /**
   * One jar, without its dependencies.
   *
   * @param coordinates {@code group:artifact:version}
   * @throws Refusal if it cannot be had
   */
  default Path jar(String coordinates) {
    throw new Refusal("There is no repository to fetch " + coordinates + " from.");
  }
}
