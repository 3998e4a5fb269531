package io.labpress.generator.measure;

import io.labpress.generator.code.CodeIndex;
import io.labpress.generator.code.Digest;
import io.labpress.generator.code.Library;
import io.labpress.generator.code.SourceFile;
import io.labpress.generator.result.Result;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Works out keys for one plan. What all experiments share is worked out once. */
final class Fingerprinter {
  private static final String LABPRESS = "io.labpress";
  private static final Pattern MAJOR_MINOR = Pattern.compile("\\d+(\\.\\d+)?");

  private final CodeIndex code;
  private final Dependencies dependencies;
  private final Libraries libraries;
  private final List<Dependencies.Entry> classPath;
  private final String dependenciesDigest;
  private final String labDigest;
  private final List<String> shadowing;
  private final Map<String, List<Dependencies.Entry>> serverClassPaths = new HashMap<>();
  private final Map<String, String> serverDigests = new HashMap<>();

  Fingerprinter(CodeIndex code, Dependencies dependencies, Libraries libraries) {
    this.code = code;
    this.dependencies = dependencies;
    this.libraries = libraries;
    classPath = dependencies.classPath();
    List<Library> others = libraries.read(classPath.stream().filter(e -> !isLab(e)).toList());
    dependenciesDigest =
        new Digest().add(Libraries.digestOf(others)).add("" + dependencies.release()).finish();
    labDigest = digestOf(classPath.stream().filter(Fingerprinter::isLab).toList());
    // A blog class with a library class's name replaces it, and the library calls it unasked.
    shadowing =
        code.qualifiedNames().stream()
            .filter(name -> others.stream().anyMatch(library -> library.holdsClass(name)))
            .toList();
  }

  List<SourceFile> sourcesOf(String experiment) {
    var starts = new ArrayList<>(shadowing);
    starts.add(experiment);
    return code.reachedFrom(starts);
  }

  Result.CodeKey codeKey(List<SourceFile> sources) {
    return new Result.CodeKey(
        sources.stream().map(file -> new Result.SourceDigest(file.name(), file.digest())).toList(),
        code.resourcesDigest(),
        dependenciesDigest);
  }

  Result.Environment environment(Job job) {
    String server = job.server();
    String libraryDigest =
        server == null
            ? labDigest
            : serverDigests.computeIfAbsent(
                server,
                key -> new Digest().add(labDigest).add(digestOf(serverClassPath(job))).finish());
    return new Result.Environment(
        system(),
        System.getProperty("os.arch"),
        Runtime.getRuntime().availableProcessors(),
        jdk(),
        classPath.stream()
            .filter(Fingerprinter::isLab)
            .map(Dependencies.Entry::version)
            .findFirst()
            .orElse(""),
        libraryDigest);
  }

  List<Dependencies.Entry> classPath() {
    return classPath;
  }

  List<Dependencies.Entry> serverClassPath(Job job) {
    String server = job.server();
    return server == null
        ? classPath
        : serverClassPaths.computeIfAbsent(server, dependencies::classPathWith);
  }

  private String digestOf(List<Dependencies.Entry> entries) {
    return Libraries.digestOf(libraries.read(entries));
  }

  /** In Labpress's own repository these are compiled on the spot, by whatever compiler is there. */
  private static boolean isLab(Dependencies.Entry entry) {
    return entry.group().equals(LABPRESS);
  }

  /** The rest of a kernel's version can name the machine that it was built on. */
  private static String system() {
    Matcher version = MAJOR_MINOR.matcher(System.getProperty("os.version"));
    return System.getProperty("os.name") + (version.lookingAt() ? " " + version.group() : "");
  }

  private static String jdk() {
    return System.getProperty("java.version") + " (" + System.getProperty("java.vendor") + ")";
  }
}
