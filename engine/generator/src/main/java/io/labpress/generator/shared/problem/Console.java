package io.labpress.generator.shared.problem;

/** Where a command tells its user what it is doing. Any thread may call it. */
public interface Console {
  void info(String line);

  void warn(String line);

  void error(String line);
}
