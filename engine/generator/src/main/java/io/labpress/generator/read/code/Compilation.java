package io.labpress.generator.read.code;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.labpress.generator.shared.folder.FileNames;
import io.labpress.generator.shared.problem.Location;
import io.labpress.generator.shared.problem.Problem;
import io.labpress.generator.shared.problem.Refusal;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Groups of source files, compiled in memory. An error spoils only the groups that hold it. */
public final class Compilation {
  private final Map<SourceFile, List<Problem>> errors = new HashMap<>();
  private final Map<SourceFile, Map<String, byte[]>> classes = new HashMap<>();
  private final Map<SourceFile, Set<String>> namedTypes = new HashMap<>();

  private Compilation() {}

  /** Each group holds all the files that it needs. */
  public static Compilation of(
      Collection<List<SourceFile>> groups, List<Path> classPath, int release) throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    if (javac == null) {
      throw new Refusal("Experiments need a compiler. Point JAVA_HOME at a JDK, not a JRE.");
    }
    if (release > Runtime.version().feature()) {
      throw new Refusal(
          "The pom asks for Java %d, but Maven runs on JDK %d. Point JAVA_HOME at a newer JDK."
              .formatted(release, Runtime.version().feature()));
    }
    var compilation = new Compilation();
    try (StandardJavaFileManager libraries = javac.getStandardFileManager(null, null, UTF_8)) {
      libraries.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
      libraries.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
      // The compiler emits nothing after an error, so the sound groups need another pass.
      boolean done = false;
      while (!done) {
        done = compilation.compile(javac, libraries, compilation.soundFilesOf(groups), release);
      }
    }
    return compilation;
  }

  public List<Problem> errorsIn(List<SourceFile> group) {
    return group.stream().flatMap(file -> errors.getOrDefault(file, List.of()).stream()).toList();
  }

  /** Writes this group's classes and no others. */
  public void write(List<SourceFile> group, Path folder) throws IOException {
    Files.createDirectories(folder);
    for (SourceFile source : group) {
      for (Map.Entry<String, byte[]> type : classes.getOrDefault(source, Map.of()).entrySet()) {
        Path file = FileNames.resolve(folder, type.getKey().replace('.', '/') + ".class");
        Files.createDirectories(file.getParent());
        Files.write(file, type.getValue());
      }
    }
  }

  /** The files of a group that hold a loaded class, or a type that such a file names, and so on. */
  public List<SourceFile> usedBy(Set<String> loaded, List<SourceFile> group) {
    var wanted = new HashSet<>(loaded);
    List<SourceFile> used;
    do {
      used =
          group.stream()
              .filter(
                  file ->
                      classes.getOrDefault(file, Map.of()).keySet().stream()
                          .anyMatch(wanted::contains))
              .toList();
    } while (wanted.addAll(typesNamedBy(used)));
    return used;
  }

  /** The qualified names of the top-level types, of the blog or not, that these files name. */
  public Set<String> typesNamedBy(List<SourceFile> files) {
    var names = new HashSet<String>();
    files.forEach(file -> names.addAll(namedTypes.getOrDefault(file, Set.of())));
    return names;
  }

  private List<SourceFile> soundFilesOf(Collection<List<SourceFile>> groups) {
    return groups.stream()
        .filter(group -> errorsIn(group).isEmpty())
        .flatMap(List::stream)
        .distinct()
        .sorted(Comparator.comparing(SourceFile::name))
        .toList();
  }

  private boolean compile(
      JavaCompiler javac, StandardJavaFileManager libraries, List<SourceFile> files, int release) {
    if (files.isEmpty()) {
      return true;
    }
    var memory = new MemoryFiles(libraries);
    var diagnostics = new DiagnosticCollector<JavaFileObject>();
    List<String> options =
        List.of("--release", "" + release, "-g", "-proc:none", "-nowarn", "-Xmaxerrs", "1000");
    List<MemoryFiles.Source> sources = files.stream().map(MemoryFiles.Source::new).toList();
    var compiler = javac.getTask(Writer.nullWriter(), memory, diagnostics, options, null, sources);
    NamedTypes named = NamedTypes.watch(compiler);
    if (compiler.call()) {
      sources.forEach(source -> namedTypes.put(source.file, named.in(source)));
      files.forEach(file -> classes.put(file, memory.classesOf(file)));
      return true;
    }
    int spoiledBefore = errors.size();
    diagnostics.getDiagnostics().stream()
        .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
        .forEach(this::note);
    if (errors.size() == spoiledBefore) {
      throw new Refusal("The Java compiler failed without naming an error.");
    }
    return false;
  }

  private void note(Diagnostic<? extends JavaFileObject> error) {
    String message = error.getMessage(Locale.ROOT);
    if (!(error.getSource() instanceof MemoryFiles.Source source)) {
      throw new Refusal("The experiments cannot be compiled: " + message);
    }
    Location place =
        error.getPosition() == Diagnostic.NOPOS
            ? Location.wholeFile(source.file.name())
            : source.file.locate((int) error.getPosition());
    errors
        .computeIfAbsent(source.file, file -> new ArrayList<>())
        .add(new Problem(Problem.Severity.ERROR, place, message));
  }
}
