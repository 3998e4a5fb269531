package io.labpress.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A folder of generated input, and the commands that run in it. */
record Folder(Path root) {
  private static final Pattern USAGE = Pattern.compile("(\\S+) (\\S+) (\\d+)\\s*$");

  Folder child(String name) throws IOException {
    return new Folder(Files.createDirectories(root.resolve(name)));
  }

  void write(String name, String text) throws IOException {
    write(name, text.getBytes(UTF_8));
  }

  void write(String name, byte[] bytes) throws IOException {
    Files.createDirectories(root.resolve(name).getParent());
    Files.write(root.resolve(name), bytes);
  }

  String read(String name) throws IOException {
    return Files.readString(root.resolve(name));
  }

  void copyResources(String from, String... names) throws IOException {
    for (String name : names) {
      try (InputStream content = Folder.class.getResourceAsStream("/peers/" + from + "/" + name)) {
        write(name, content.readAllBytes());
      }
    }
  }

  void delete(String... names) throws IOException {
    for (String name : names) {
      if (Files.exists(root.resolve(name))) {
        try (Stream<Path> all = Files.walk(root.resolve(name))) {
          for (Path path : all.sorted(Comparator.reverseOrder()).toList()) {
            Files.delete(path);
          }
        }
      }
    }
  }

  /** The log lies outside the folder, where no preview takes it for a change. */
  Process start(List<String> command) throws IOException {
    return new ProcessBuilder(command)
        .directory(root.toFile())
        .redirectErrorStream(true)
        .redirectOutput(log().toFile())
        .start();
  }

  Timing time(List<String> command) throws IOException, InterruptedException {
    // Otherwise this command would pay for writing the previous one's files to disk.
    start(List.of("sync")).waitFor();
    var timed = new ArrayList<>(List.of("time", "-f", " %U %S %M"));
    timed.addAll(command);
    long start = System.nanoTime();
    int exit = start(timed).waitFor();
    double seconds = (System.nanoTime() - start) / 1e9;
    String output = Files.readString(log());
    Matcher usage = USAGE.matcher(output.substring(Math.max(0, output.length() - 100)));
    if (exit != 0 || !usage.find()) {
      throw new IOException(command + " failed in " + root + ":\n" + output);
    }
    return new Timing(
        seconds,
        Double.parseDouble(usage.group(1)) + Double.parseDouble(usage.group(2)),
        Long.parseLong(usage.group(3)) * 1024 / 1e6);
  }

  private Path log() {
    return Path.of(
        System.getProperty("java.io.tmpdir"),
        "labpress-benchmark-" + ProcessHandle.current().pid() + "-" + root.getFileName() + ".log");
  }
}
