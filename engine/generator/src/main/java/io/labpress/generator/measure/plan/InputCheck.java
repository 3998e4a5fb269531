package io.labpress.generator.measure.plan;

import io.labpress.generator.read.code.Digest;
import io.labpress.generator.read.code.SourceFile;
import io.labpress.generator.shared.folder.BlogFolder;
import io.labpress.lab.internal.host.DataFolder;
import io.labpress.lab.internal.host.HostException;
import io.labpress.lab.internal.host.Programs;
import io.labpress.lab.record.Input;
import io.labpress.lab.record.RunRecord;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Checks whether the data files and programs that a stored run used are still the same. */
public final class InputCheck {
  private static final Set<String> VERSION_FLAGS = Set.of("--version", "-version");

  private final BlogFolder folder;
  private final FileMemo<String> digests = new FileMemo<>(DataFolder::sha256);
  private final Map<List<String>, String> versions = new ConcurrentHashMap<>();

  InputCheck(BlogFolder folder) {
    this.folder = folder;
  }

  public Optional<String> dataChange(RunRecord record) {
    for (Input input : record.inputs()) {
      if (input instanceof Input.DataFile file) {
        try {
          if (!digests.read(DataFolder.resolve(folder.data(), file.name())).equals(file.sha256())) {
            String what = file.sha256().equals(Input.ABSENT) ? " now exists" : " changed";
            return Optional.of("the data file " + file.name() + what);
          }
        } catch (IOException | HostException e) {
          if (!file.sha256().equals(Input.ABSENT)) {
            return Optional.of("the data file " + file.name() + " is gone or cannot be read");
          }
        }
      }
    }
    return Optional.empty();
  }

  Optional<String> programChange(RunRecord record, List<SourceFile> sources) {
    return programsOf(record).stream()
        .flatMap(program -> changeOf(program, sources).stream())
        .findFirst();
  }

  /** The blog's own code has just run these commands here, so they may be run again. */
  public void trustProgramsOf(RunRecord record) throws IOException {
    for (Input.Program program : programsOf(record)) {
      Path mark = markOf(program.versionCommand());
      Files.createDirectories(mark.getParent());
      Files.write(mark, program.versionCommand());
      if (!program.version().equals(Input.ABSENT)) {
        versions.put(program.versionCommand(), program.version());
      }
    }
  }

  private Optional<String> changeOf(Input.Program program, List<SourceFile> sources) {
    List<String> command = program.versionCommand();
    String words = "`" + String.join(" ", command) + "`";
    if (!isTrusted(command, sources)) {
      return Optional.of(words + " is known only from the stored result, so it was not asked");
    }
    try {
      String now = versions.get(command);
      if (now == null) {
        now = Programs.currentVersion(command);
        versions.put(command, now);
      }
      return Fingerprint.change(command.get(0), program.version(), now);
    } catch (HostException e) {
      return program.version().equals(Input.ABSENT)
          ? Optional.empty()
          : Optional.of(words + " gives no version here");
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return Optional.of(words + " was interrupted");
    }
  }

  /** Result files come from other machines and from pull requests: they must not run commands. */
  private boolean isTrusted(List<String> command, List<SourceFile> sources) {
    boolean onlyAsksVersion = command.size() == 2 && VERSION_FLAGS.contains(command.get(1));
    return (onlyAsksVersion && sources.stream().anyMatch(file -> file.hasString(command.get(0))))
        || Files.exists(markOf(command));
  }

  private Path markOf(List<String> command) {
    var digest = new Digest();
    command.forEach(digest::add);
    return folder.work().resolve("version-commands").resolve(digest.finish());
  }

  private static List<Input.Program> programsOf(RunRecord record) {
    return record.inputs().stream()
        .filter(Input.Program.class::isInstance)
        .map(Input.Program.class::cast)
        .toList();
  }
}
