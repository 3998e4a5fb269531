package io.labpress.generator.render;

import io.labpress.generator.check.link.Addresses;
import io.labpress.generator.measure.result.Result;
import io.labpress.generator.measure.result.ShownRun;
import io.labpress.generator.render.csv.Csv;
import io.labpress.generator.render.reference.CitedResult;
import io.labpress.generator.render.reference.ResolvedArticle;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The runs that have a page, each with the name that its addresses are made of. */
final class PublishedRuns {
  /** A run, and the articles that show it. */
  record Entry(String name, ShownRun shown, Map<String, Csv> csvs, List<Citing> citing) {
    Result run() {
      return shown.result();
    }

    /** An article in this language if there is one, since the page takes its labels. */
    Citing citingIn(String language) {
      return citing.stream()
          .filter(each -> each.language().equals(language))
          .findFirst()
          .orElse(citing.get(0));
    }
  }

  record Citing(ResolvedArticle article, CitedResult cited) {
    String language() {
      return article.article().id().language();
    }
  }

  private final Map<String, Entry> byName = new TreeMap<>();

  private final Map<String, String> newestByJob = new HashMap<>();

  PublishedRuns(List<ResolvedArticle> articles) {
    articles.stream()
        .flatMap(article -> article.experiments().stream())
        .flatMap(cited -> Stream.concat(Stream.of(cited.run()), cited.otherVersions().stream()))
        .map(ShownRun::result)
        .sorted(Result.OLDEST_FIRST)
        .forEach(run -> newestByJob.put(Addresses.job(run.experiment(), run.server()), run.id()));
    for (ResolvedArticle article : articles) {
      for (CitedResult cited : article.experiments()) {
        add(cited.run(), new Citing(article, cited));
        cited.otherVersions().forEach(run -> add(run, new Citing(article, cited)));
      }
    }
  }

  private void add(ShownRun shown, Citing citing) {
    Result run = shown.result();
    byName
        .computeIfAbsent(
            nameOf(run), name -> new Entry(name, shown, Csv.allOf(run.record()), new ArrayList<>()))
        .citing()
        .add(citing);
  }

  Collection<Entry> all() {
    return byName.values();
  }

  Entry named(String name) {
    return Objects.requireNonNull(byName.get(name), name);
  }

  Entry of(Result run) {
    return named(nameOf(run));
  }

  private String nameOf(Result run) {
    String job = Addresses.job(run.experiment(), run.server());
    return run.id().equals(newestByJob.get(job)) ? job : run.id();
  }

  Optional<String> nameOf(String id) {
    return Optional.of(id).filter(byName::containsKey);
  }
}
