package io.labpress.lab.internal.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Has each JVM of a run write down the classes that it loads, at about 4 µs a class. */
public record ClassLogs(Scratch scratch) {
  private static final String UNKNOWN = "unknown";

  /** It may run on another JDK, but on none that lacks the flag. */
  private static final String EXPERIMENT_MAIN = "io.labpress.lab.internal.run.ExperimentJvm";

  /** Adds the flag to a command of this JDK. What another program takes from a jar is unknown. */
  void prepare(ProcessBuilder builder) throws IOException {
    Files.createDirectories(folder());
    List<String> command = new ArrayList<>(builder.command());
    if (command.get(0).equals(Platform.jdkProgram("java")) || command.contains(EXPERIMENT_MAIN)) {
      String flag = "-Xlog:class+load:file=\"" + folder().resolve("%p") + "\":none:filecount=0";
      // A server restarts with the same builder.
      if (!command.contains(flag)) {
        command.add(1, flag);
        builder.command(command);
      }
    } else if (command.stream().anyMatch(word -> word.contains(".jar"))) {
      markIncomplete();
    }
  }

  /** Says that the run reads jars in a way that no log shows. */
  public void markIncomplete() throws IOException {
    Files.writeString(Files.createDirectories(folder()).resolve(UNKNOWN), "");
  }

  /**
   * What has been loaded so far.
   *
   * @param jvms the ids of the JVMs that were seen, however they were started
   */
  public LoadedClasses read(Set<Long> jvms) throws IOException {
    var names = new HashSet<String>();
    for (Path log : Folders.list(folder())) {
      // A killed JVM's log may end within a character, which a reader of lines would refuse.
      for (String line : new String(Files.readAllBytes(log), UTF_8).lines().toList()) {
        names.add(line.substring(0, Math.max(0, line.indexOf(' '))));
      }
    }
    boolean complete =
        !Files.exists(folder().resolve(UNKNOWN))
            && jvms.stream().allMatch(id -> Files.exists(folder().resolve(id.toString())));
    return new LoadedClasses(names, complete);
  }

  private Path folder() {
    return scratch.folder().resolve("class-logs");
  }
}
