package io.labpress.acceptance.browser;

import io.labpress.acceptance.Await;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A browser, its driver or its display, with a home folder of its own under {@code target/}. */
final class BrowserProcess implements AutoCloseable {
  private final Process process;
  private final Path log;

  BrowserProcess(Path home, Map<String, String> environment, String... command) throws IOException {
    log = Files.createTempFile(home, "output", ".log");
    var builder =
        new ProcessBuilder(command).redirectErrorStream(true).redirectOutput(log.toFile());
    builder.environment().put("HOME", home.toString());
    builder.environment().putAll(environment);
    process = builder.start();
  }

  static Path newHome(String name) throws IOException {
    return Files.createTempDirectory(Path.of("target"), name).toAbsolutePath();
  }

  /** The pattern's first group, once the output has it. */
  String awaitOutput(String pattern) throws Exception {
    Matcher found = Pattern.compile(pattern, Pattern.MULTILINE).matcher("");
    Await.until(() -> pattern + " in " + log, () -> found.reset(Files.readString(log)).find());
    return found.group(1);
  }

  @Override
  public void close() {
    List<ProcessHandle> children = process.descendants().toList();
    process.destroy();
    children.forEach(ProcessHandle::destroy);
  }
}
