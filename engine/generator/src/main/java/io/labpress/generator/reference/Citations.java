package io.labpress.generator.reference;

import io.labpress.generator.code.CodeIndex;
import io.labpress.generator.content.Article;
import io.labpress.generator.content.ArticleId;
import io.labpress.generator.content.Blog;
import io.labpress.generator.content.Settings;
import io.labpress.generator.markdown.Reference;
import io.labpress.generator.markdown.Slot;
import io.labpress.generator.measure.Demand;
import io.labpress.generator.problem.Problems;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Finds which experiments the articles need, and reports every mistake that needs no run. */
public final class Citations {
  private static final int NAMED_IN_WARNING = 5;

  private final CodeIndex code;
  private final Problems problems;
  private final Map<String, List<String>> otherVersions = new HashMap<>();
  private final Map<String, List<Demand.Citation>> citations = new TreeMap<>();
  private final Set<String> neededAfresh = new HashSet<>();

  private Citations(CodeIndex code, Problems problems) {
    this.code = code;
    this.problems = problems;
  }

  public static List<Demand> collect(Blog blog, CodeIndex code, Problems problems) {
    var all = new Citations(code, problems);
    blog.settings().versions().forEach(all::addVersions);
    Map<ArticleId, Map<String, Reference>> cited = new HashMap<>();
    blog.articles().forEach(article -> cited.put(article.id(), all.add(article)));
    for (Article article : blog.articles()) {
      Map<String, Reference> original =
          cited.get(article.id().in(blog.settings().defaultLanguage()));
      if (original != null) {
        all.compare(
            cited.getOrDefault(article.id(), Map.of()),
            original,
            article.id().language(),
            blog.settings().defaultLanguage());
      }
    }
    return all.citations.entrySet().stream()
        .map(entry -> all.demand(entry.getKey(), entry.getValue()))
        .toList();
  }

  private Demand demand(String experiment, List<Demand.Citation> places) {
    return new Demand(
        experiment,
        List.copyOf(places),
        !neededAfresh.contains(experiment),
        otherVersions.getOrDefault(experiment, List.of()));
  }

  private void addVersions(Settings.Versions versions) {
    try {
      Subject subject = Subject.of(versions.experiment(), code);
      if (!subject.path().isEmpty()
          || otherVersions.put(subject.experiment(), versions.coordinates()) != null) {
        problems.error(versions.location(), "Name each experiment once, by its class alone.");
      }
    } catch (Mistake mistake) {
      problems.error(versions.location(), mistake.advice().replace(Subject.HOW_TO_ESCAPE, ""));
    }
  }

  /** Gives the measurements that the article cites, each with its first reference. */
  private Map<String, Reference> add(Article article) {
    Map<String, Reference> measurements = new LinkedHashMap<>();
    Set<Reference> alone = new HashSet<>();
    for (Slot slot : article.body().slots()) {
      if (slot instanceof Slot.Cite cite && cite.place().takesBlocks()) {
        alone.add(cite.reference());
      }
    }
    for (Reference reference : article.references()) {
      try {
        Subject subject = Subject.of(reference.name(), code);
        if (!subject.isSource()) {
          cite(article, subject, reference);
          measurements.putIfAbsent(subject.experiment() + subject.path(), reference);
        }
        check(subject, reference, alone.contains(reference));
      } catch (Mistake mistake) {
        mistake.report(reference, problems);
      }
    }
    article.quoted().forEach(this::warnIfItWouldResolve);
    article.body().quoted().forEach(this::warnIfItWouldResolve);
    return measurements;
  }

  private void cite(Article article, Subject subject, Reference reference) {
    boolean chosen = subject.isVersions() && !reference.modifiers().isEmpty();
    for (String name : chosen ? reference.modifiers() : List.of(String.join(".", subject.path()))) {
      citations
          .computeIfAbsent(subject.experiment(), key -> new ArrayList<>())
          .add(new Demand.Citation(reference.location(), name));
    }
    if (!article.pinned()) {
      neededAfresh.add(subject.experiment());
    }
  }

  private void check(Subject subject, Reference reference, boolean alone) throws Mistake {
    if (subject.isAlwaysBlock()) {
      Insertions.checkBlock(subject, reference, alone);
    } else {
      Modifiers.of(reference);
    }
    if (subject.isSource()) {
      subject.sourceText();
    } else if (subject.isVersions()
        && otherVersions.getOrDefault(subject.experiment(), List.of()).isEmpty()) {
      throw new Mistake(
          "blog.yaml names no further server versions for %s. Add them, as in versions: {%1$s: [org.apache.zookeeper:zookeeper:3.8.4]}"
              .formatted(subject.type().simpleName()));
    }
  }

  /** Judged from the code alone, since an experiment that nothing else cites is never run. */
  private void warnIfItWouldResolve(Reference reference) {
    Subject subject;
    try {
      subject = Subject.of(reference.name(), code);
    } catch (Mistake justCode) {
      return;
    }
    if (subject.path().isEmpty()
        || subject.isSource()
        || code.reachedFrom(List.of(subject.experiment())).stream()
            .anyMatch(file -> file.hasString(subject.path().get(0)))) {
      problems.warning(
          reference.location(),
          "In a code span this reference is shown as typed. For its value in code style, write {{%s code}} without backticks."
              .formatted(reference.name()));
    }
  }

  private void compare(
      Map<String, Reference> translation,
      Map<String, Reference> original,
      String language,
      String originalLanguage) {
    warnOfSurplus(translation, original, originalLanguage);
    warnOfSurplus(original, translation, language);
  }

  private void warnOfSurplus(
      Map<String, Reference> here, Map<String, Reference> there, String otherLanguage) {
    List<Reference> surplus =
        here.entrySet().stream()
            .filter(entry -> !there.containsKey(entry.getKey()))
            .map(Map.Entry::getValue)
            .toList();
    if (!surplus.isEmpty()) {
      String names =
          surplus.stream()
              .limit(NAMED_IN_WARNING)
              .map(Reference::name)
              .collect(Collectors.joining(", "));
      int more = surplus.size() - NAMED_IN_WARNING;
      problems.warning(
          surplus.get(0).location(),
          "This article's twin in "
              + otherLanguage
              + " does not cite "
              + names
              + (more > 0 ? " and " + more + " more." : "."));
    }
  }
}
