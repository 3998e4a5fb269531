package io.labpress.generator.read.code;

import io.labpress.generator.shared.folder.BlogFolder;
import io.labpress.generator.shared.problem.Location;
import io.labpress.generator.shared.problem.Problems;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * The blog's Java sources and resources at one moment, known without compiling. It never looks at
 * the disk again, and any thread may use it.
 */
public final class CodeIndex {
  private final BlogFolder folder;
  private final Map<String, SourceFile> files = new HashMap<>();
  private final Map<String, BlogClass> byQualifiedName = new TreeMap<>();
  private final Map<String, List<BlogClass>> bySimpleName = new TreeMap<>();
  private final List<String> validNames;
  private final List<Resource> resources;
  private final String resourcesDigest;
  private final Reachability reach;

  private CodeIndex(BlogFolder folder, Map<String, SourceFile> known, Problems problems) {
    this.folder = folder;
    var reader = new CodeFiles(folder, problems);
    List<SourceFile> sources = reader.sources(known);
    sources.forEach(file -> add(file, problems));
    validNames =
        Stream.concat(bySimpleName.keySet().stream(), byQualifiedName.keySet().stream())
            .distinct()
            .toList();
    resources = List.copyOf(reader.resources());
    var digest = new Digest();
    resources.forEach(resource -> resource.addTo(digest));
    resourcesDigest = digest.finish();
    reach = new Reachability(sources, resources);
  }

  public static CodeIndex read(BlogFolder folder, Problems problems) {
    return new CodeIndex(folder, Map.of(), problems);
  }

  /** The same as {@link #read}, but it parses only the files that have changed. */
  public CodeIndex readAgain(Problems problems) {
    return new CodeIndex(folder, files, problems);
  }

  public Lookup lookup(String name) {
    BlogClass qualified = byQualifiedName.get(name);
    if (qualified != null) {
      return new Lookup.Found(qualified);
    }
    List<BlogClass> namesakes = bySimpleName.getOrDefault(name, List.of());
    return switch (namesakes.size()) {
      case 0 -> new Lookup.Unknown(validNames);
      case 1 -> new Lookup.Found(namesakes.get(0));
      default -> new Lookup.Ambiguous(namesakes.stream().map(BlogClass::qualifiedName).toList());
    };
  }

  public Set<String> qualifiedNames() {
    return Collections.unmodifiableSet(byQualifiedName.keySet());
  }

  /** Every file that these classes can reach, theirs included, sorted by name. */
  public List<SourceFile> reachedFrom(Collection<String> qualifiedNames) {
    return reach.from(
        qualifiedNames.stream()
            .flatMap(name -> Stream.ofNullable(byQualifiedName.get(name)))
            .map(BlogClass::file)
            .toList());
  }

  public List<Resource> resources() {
    return resources;
  }

  public String resourcesDigest() {
    return resourcesDigest;
  }

  private void add(SourceFile file, Problems problems) {
    files.put(file.name(), file);
    for (String simpleName : file.types()) {
      if (simpleName.equals("package-info")) {
        continue;
      }
      var type = new BlogClass(file.qualify(simpleName), file);
      BlogClass first = byQualifiedName.putIfAbsent(type.qualifiedName(), type);
      if (first == null) {
        bySimpleName.computeIfAbsent(simpleName, name -> new ArrayList<>()).add(type);
      } else {
        problems.error(
            Location.wholeFile(file.name()),
            "%s is also declared in %s. Rename or remove one of them."
                .formatted(type.qualifiedName(), first.file().name()));
      }
    }
  }
}
