package io.labpress.generator.render;

import io.labpress.generator.check.link.Addresses;
import io.labpress.generator.measure.result.Result;
import io.labpress.generator.render.csv.Csv;
import io.labpress.generator.render.reference.CitedResult;
import io.labpress.generator.render.reference.ResolvedArticle;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;

/** The runs that have a page, each with the name that its addresses are made of. */
final class PublishedRuns {
  /** A run, and the articles that show it. */
  record Entry(String name, Result run, Map<String, Csv> csvs, List<Citing> citing) {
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

  PublishedRuns(List<ResolvedArticle> articles) {
    for (ResolvedArticle article : articles) {
      for (CitedResult cited : article.experiments()) {
        add(cited.result(), new Citing(article, cited));
        cited.otherVersions().forEach(run -> add(run, new Citing(article, cited)));
      }
    }
  }

  private void add(Result run, Citing citing) {
    byName
        .computeIfAbsent(
            nameOf(run), name -> new Entry(name, run, Csv.allOf(run.record()), new ArrayList<>()))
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
    return Addresses.job(run.experiment(), run.server());
  }

  Optional<String> nameOf(String id) {
    return Optional.of(id).filter(byName::containsKey);
  }
}
