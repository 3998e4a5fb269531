package io.labpress.lab.record;

import java.io.Serializable;
import java.util.List;

/**
 * Something outside the Java code that a run used. A result is reused only while each is unchanged.
 */
public sealed interface Input extends Serializable {
  /** In place of a digest or a version: the run asked for it, and there was none. */
  String ABSENT = "absent";

  /**
   * A file of the blog's data folder, by its relative name with forward slashes. Counts as code.
   */
  record DataFile(String name, String sha256) implements Input {}

  /** An installed program, with the command that printed its version. Counts as environment. */
  record Program(List<String> versionCommand, String version) implements Input {}
}
