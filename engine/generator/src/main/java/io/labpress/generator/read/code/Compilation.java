package io.labpress.generator.read.code;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.labpress.generator.shared.folder.FileNames;
import io.labpress.generator.shared.problem.Location;
import io.labpress.generator.shared.problem.Problem;
import io.labpress.generator.shared.problem.Refusal;
import io.labpress.lab.internal.host.Folders;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.ServiceConfigurationError;
import java.util.Set;
import java.util.stream.Stream;
import javax.annotation.processing.Processor;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Groups of source files, compiled in memory. An error spoils only the groups that hold it. */
public final class Compilation {
  private final JavaCompiler javac;
  private final int release;
  private final Map<SourceFile, Set<Problem>> errors = new HashMap<>();
  private final Map<SourceFile, Map<String, byte[]>> classes = new HashMap<>();
  private final Map<SourceFile, Set<String>> namedTypes = new HashMap<>();
  private final Map<List<SourceFile>, Generated> generated = new HashMap<>();
  private final Set<String> processorClasses = new HashSet<>();

  /** What annotation processors made of one group: files, or errors in none of its sources. */
  private record Generated(List<Resource> files, List<Problem> errors) {}

  private Compilation(JavaCompiler javac, int release) {
    this.javac = javac;
    this.release = release;
  }

  /**
   * Each group holds all the files that it needs.
   *
   * @param scratch a folder for what annotation processors write
   */
  public static Compilation of(
      Collection<List<SourceFile>> groups, List<Path> classPath, int release, Path scratch)
      throws IOException {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    if (javac == null) {
      throw new Refusal("Experiments need a compiler. Point JAVA_HOME at a JDK, not a JRE.");
    }
    if (release > Runtime.version().feature()) {
      throw new Refusal(
          "The pom asks for Java %d, but Maven runs on JDK %d. Point JAVA_HOME at a newer JDK."
              .formatted(release, Runtime.version().feature()));
    }
    var compilation = new Compilation(javac, release);
    try (StandardJavaFileManager libraries = javac.getStandardFileManager(null, null, UTF_8);
        Processors processors = Processors.in(classPath)) {
      libraries.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
      libraries.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
      if (processors.exist()) {
        // What a processor gathers, such as JMH's list of benchmarks, must be of one group alone.
        for (List<SourceFile> group : new LinkedHashSet<>(groups)) {
          compilation.process(libraries, group, processors, scratch);
        }
        compilation.processorClasses.addAll(processors.loadedClasses());
      } else {
        compilation.compileTogether(libraries, groups);
      }
    }
    return compilation;
  }

  public List<Problem> errorsIn(List<SourceFile> group) {
    return Stream.concat(
            group.stream().flatMap(file -> errors.getOrDefault(file, Set.of()).stream()),
            Stream.ofNullable(generated.get(group)).flatMap(made -> made.errors().stream()))
        .toList();
  }

  /** Writes this group's classes and no others, with what was generated for them. */
  public void write(List<SourceFile> group, Path folder) throws IOException {
    Files.createDirectories(folder);
    var files = new ArrayList<Resource>();
    for (SourceFile source : group) {
      classes
          .getOrDefault(source, Map.of())
          .forEach(
              (name, bytes) -> files.add(new Resource(name.replace('.', '/') + ".class", bytes)));
    }
    Stream.ofNullable(generated.get(group)).forEach(made -> files.addAll(made.files()));
    for (Resource file : files) {
      file.writeUnder(folder);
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

  /** The top-level types, of the blog or not, that these files name or were processed by. */
  public Set<String> typesNamedBy(List<SourceFile> files) {
    var names = new HashSet<>(processorClasses);
    files.forEach(file -> names.addAll(namedTypes.getOrDefault(file, Set.of())));
    return names;
  }

  /** The compiler emits nothing after an error, so the sound groups need another pass. */
  private void compileTogether(
      StandardJavaFileManager libraries, Collection<List<SourceFile>> groups) {
    int spoiled;
    do {
      spoiled = errors.size();
      List<SourceFile> sound =
          groups.stream()
              .filter(group -> errorsIn(group).isEmpty())
              .flatMap(List::stream)
              .distinct()
              .sorted(Comparator.comparing(SourceFile::name))
              .toList();
      List<String> elsewhere = sound.isEmpty() ? List.of() : compile(libraries, sound, List.of());
      if (!elsewhere.isEmpty()) {
        throw new Refusal("The experiments cannot be compiled: " + elsewhere.get(0));
      }
    } while (errors.size() > spoiled);
  }

  private void process(
      StandardJavaFileManager libraries,
      List<SourceFile> group,
      Processors processors,
      Path scratch)
      throws IOException {
    Folders.delete(scratch);
    Path output = Files.createDirectories(scratch.resolve("classes"));
    libraries.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(output));
    libraries.setLocationFromPaths(
        StandardLocation.SOURCE_OUTPUT,
        List.of(Files.createDirectories(scratch.resolve("sources"))));
    List<String> elsewhere;
    try {
      elsewhere = compile(libraries, group, processors.create());
    } catch (RuntimeException | ServiceConfigurationError | LinkageError e) {
      elsewhere = List.of("An annotation processor failed: " + e.getMessage());
    }
    var files = new ArrayList<Resource>();
    try (Stream<Path> written = Files.walk(output)) {
      for (Path file : written.filter(Files::isRegularFile).toList()) {
        files.add(new Resource(FileNames.relative(output, file), Files.readAllBytes(file)));
      }
    }
    Location place = Location.wholeFile("pom.xml");
    generated.put(
        group,
        new Generated(
            files,
            elsewhere.stream()
                .map(why -> new Problem(Problem.Severity.ERROR, place, why))
                .toList()));
  }

  /** Notes the errors in these files, and gives those that lie in none of them. */
  private List<String> compile(
      StandardJavaFileManager libraries, List<SourceFile> files, List<Processor> processors) {
    var memory = new MemoryFiles(libraries);
    var diagnostics = new DiagnosticCollector<JavaFileObject>();
    var options =
        new ArrayList<>(List.of("--release", "" + release, "-g", "-nowarn", "-Xmaxerrs", "1000"));
    if (processors.isEmpty()) {
      options.add("-proc:none");
    }
    List<MemoryFiles.Source> sources = files.stream().map(MemoryFiles.Source::new).toList();
    var compiler = javac.getTask(Writer.nullWriter(), memory, diagnostics, options, null, sources);
    compiler.setProcessors(processors);
    NamedTypes named = NamedTypes.watch(compiler);
    if (compiler.call()) {
      sources.forEach(source -> namedTypes.put(source.file, named.in(source)));
      files.forEach(file -> classes.put(file, memory.classesOf(file)));
      return List.of();
    }
    var elsewhere = new ArrayList<String>();
    for (Diagnostic<? extends JavaFileObject> error : diagnostics.getDiagnostics()) {
      if (error.getKind() != Diagnostic.Kind.ERROR) {
        continue;
      }
      if (error.getSource() instanceof MemoryFiles.Source source) {
        note(source.file, error);
      } else {
        String where = error.getSource() == null ? "" : error.getSource().getName() + ": ";
        elsewhere.add(where + error.getMessage(Locale.ROOT));
      }
    }
    boolean explained = !elsewhere.isEmpty() || files.stream().anyMatch(errors::containsKey);
    return explained ? elsewhere : List.of("The Java compiler failed without naming an error.");
  }

  private void note(SourceFile file, Diagnostic<?> error) {
    Location place =
        error.getPosition() == Diagnostic.NOPOS
            ? Location.wholeFile(file.origin())
            : file.locate((int) error.getPosition());
    errors
        .computeIfAbsent(file, key -> new LinkedHashSet<>())
        .add(new Problem(Problem.Severity.ERROR, place, error.getMessage(Locale.ROOT)));
  }
}
