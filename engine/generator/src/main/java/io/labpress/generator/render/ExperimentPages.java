package io.labpress.generator.render;

import io.labpress.generator.check.citation.CitedExperiment;
import io.labpress.generator.check.link.Addresses;
import io.labpress.generator.measure.result.Result;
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
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** What a measured block leads to: the experiment's source, and its raw results. */
final class ExperimentPages {
  /** By experiment, the coordinates of its further server versions. */
  private final Map<String, List<String>> servers = new TreeMap<>();

  private final Map<String, CitedResult> shown = new HashMap<>();
  private final Map<String, List<ResolvedArticle>> citing = new HashMap<>();

  /** Has the addresses alone. */
  static ExperimentPages planned(List<CitedExperiment> cited) {
    var pages = new ExperimentPages();
    cited.forEach(each -> pages.servers.put(each.experiment(), each.otherVersions()));
    return pages;
  }

  static ExperimentPages of(List<ResolvedArticle> articles) {
    var pages = new ExperimentPages();
    for (ResolvedArticle entry : articles) {
      for (CitedResult cited : entry.experiments()) {
        String name = cited.experiment();
        pages.shown.putIfAbsent(name, cited);
        pages.servers.putIfAbsent(
            name, cited.otherVersions().stream().map(Result::server).toList());
        pages.citing.computeIfAbsent(name, key -> new ArrayList<>()).add(entry);
      }
    }
    return pages;
  }

  /** Every language has a page for each experiment, so each page has its twins. */
  List<SiteFile> files(SiteModel site) {
    List<SiteFile> files = new ArrayList<>();
    servers.forEach(
        (name, others) -> {
          for (LanguageEdition edition : site.editions()) {
            String address = Addresses.source(edition.language(), name);
            files.add(
                new SiteFile.Rendered(
                    address, () -> page(new PageContext(site, edition, address), name)));
          }
          files.add(download(name, null, CitedResult::result));
          for (String server : others) {
            files.add(
                download(name, server, cited -> cited.otherVersions().get(others.indexOf(server))));
          }
        });
    return files;
  }

  private SiteFile download(
      String name, @Nullable String server, Function<CitedResult, Result> run) {
    return new SiteFile.Rendered(
        Addresses.result(name, server), () -> ResultJson.bytes(run.apply(shown.get(name))));
  }

  private byte[] page(PageContext context, String experiment) {
    CitedResult cited = Objects.requireNonNull(shown.get(experiment));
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
        citing.getOrDefault(experiment, List.of()).stream()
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
