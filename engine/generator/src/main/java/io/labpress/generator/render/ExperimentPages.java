package io.labpress.generator.render;

import io.labpress.generator.check.link.Addresses;
import io.labpress.generator.measure.result.ResultJson;
import io.labpress.generator.read.code.BlogClass;
import io.labpress.generator.read.code.CodeIndex;
import io.labpress.generator.read.code.Lookup;
import io.labpress.generator.read.code.SourceFile;
import io.labpress.generator.read.highlight.Highlighter;
import io.labpress.generator.render.reference.CitedResult;
import io.labpress.generator.render.reference.ResolvedArticle;
import io.labpress.generator.render.theme.Template;
import io.labpress.generator.render.view.Card;
import io.labpress.generator.render.view.ExperimentView;
import io.labpress.generator.render.view.Frame;
import io.labpress.generator.render.view.Origin;
import io.labpress.generator.shared.site.SiteFile;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What a measured block leads to: the experiment's source, and its raw results. */
final class ExperimentPages {
  private ExperimentPages() {}

  /** Every language has a page for each experiment that it lists, so each page has its twins. */
  static List<SiteFile> of(SiteModel site, LanguageEdition edition) {
    Map<String, CitedResult> experiments = new TreeMap<>();
    Map<String, List<ResolvedArticle>> citing = new HashMap<>();
    for (LanguageEdition other : site.editions()) {
      for (ResolvedArticle entry : other.own()) {
        for (CitedResult cited : entry.experiments()) {
          experiments.putIfAbsent(cited.experiment(), cited);
          citing.computeIfAbsent(cited.experiment(), key -> new ArrayList<>()).add(entry);
        }
      }
    }
    List<SiteFile> files = new ArrayList<>();
    experiments.forEach(
        (name, cited) -> {
          String address = Addresses.source(edition.language(), name);
          List<ResolvedArticle> entries = Objects.requireNonNull(citing.get(name));
          files.add(
              new SiteFile.Rendered(
                  address, () -> page(new PageContext(site, edition, address), cited, entries)));
        });
    return files;
  }

  static List<SiteFile> rawResults(List<ResolvedArticle> articles) {
    Map<String, CitedResult> experiments = new TreeMap<>();
    for (ResolvedArticle entry : articles) {
      entry.experiments().forEach(cited -> experiments.putIfAbsent(cited.experiment(), cited));
    }
    return experiments.values().stream()
        .flatMap(cited -> Stream.concat(Stream.of(cited.result()), cited.otherVersions().stream()))
        .<SiteFile>map(
            result ->
                new SiteFile.Rendered(
                    Addresses.result(result.experiment(), result.server()),
                    () -> ResultJson.bytes(result)))
        .toList();
  }

  private static byte[] page(PageContext context, CitedResult cited, List<ResolvedArticle> citing) {
    CodeIndex code = context.site().code();
    String source = "";
    List<ExperimentView.Helper> helpers = new ArrayList<>();
    if (code.lookup(cited.experiment()) instanceof Lookup.Found found) {
      source = Highlighter.html(found.type().source(), "java");
      for (SourceFile file : code.reachedFrom(List.of(cited.experiment()))) {
        if (!file.name().equals(found.type().file().name())) {
          String name = file.name().substring(file.name().lastIndexOf('/') + 1);
          String text = new BlogClass(name, file).source();
          helpers.add(new ExperimentView.Helper(name, Highlighter.html(text, "java")));
        }
      }
    }
    List<Card> cards =
        citing.stream()
            .map(entry -> entry.article().id().path())
            .distinct()
            .map(path -> Cards.of(context, context.edition().version(path)))
            .toList();
    Origin origin = RunViews.originOf(context, cited);
    Frame frame =
        context.frame(
            origin.name(),
            "",
            other ->
                new PageContext.Twin(Addresses.source(other.language(), cited.experiment()), true));
    var view =
        new ExperimentView(
            origin, cited.simpleName() + ".java", source, !cited.current(), helpers, cards);
    return context.bytes(Template.EXPERIMENT, frame, view);
  }
}
