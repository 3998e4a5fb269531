package io.labpress.generator.render;

import io.labpress.generator.check.link.Addresses;
import io.labpress.generator.measure.result.Result;
import io.labpress.generator.read.content.JvmVariant;
import io.labpress.generator.read.highlight.Highlighter;
import io.labpress.generator.render.block.Labels;
import io.labpress.generator.render.block.OutputBlock;
import io.labpress.generator.render.reference.CitedResult;
import io.labpress.generator.render.theme.Template;
import io.labpress.generator.render.view.Card;
import io.labpress.generator.render.view.ExperimentView;
import io.labpress.generator.render.view.Frame;
import io.labpress.generator.render.view.Origin;
import io.labpress.generator.shared.text.Inline;
import io.labpress.generator.shared.text.Markup;
import io.labpress.lab.record.Steps;
import java.util.List;
import java.util.Objects;

/** The page of one run: how it came about, what it recorded, and its source. */
final class RunPage {
  private final PageContext context;
  private final PublishedRuns.Entry entry;
  private final Result run;

  RunPage(PageContext context, PublishedRuns.Entry entry) {
    this.context = context;
    this.entry = entry;
    this.run = entry.run();
  }

  byte[] bytes() {
    PublishedRuns.Citing citing = entry.citingIn(context.edition().language());
    Labels labels = citing.cited().labelsFor().apply(run);
    Origin origin = RunViews.originOf(context, run);
    Frame frame =
        context.frame(
            origin.name(),
            "",
            other -> new PageContext.Twin(Addresses.runPage(other.language(), entry.name()), true));
    var page = new BlockPage(context, frame, experiment -> run);
    List<ExperimentView.Helper> sources = sources();
    String output = Markup.clean(run.record().output());
    var view =
        new ExperimentView(
            origin,
            sources.get(0).file(),
            sources.get(0).sourceHtml(),
            entry.shown().sources().stream().anyMatch(source -> source.content().isEmpty()),
            sources.subList(1, sources.size()),
            citedBy(),
            JvmVariant.nameIn(run.server()).orElse(Objects.requireNonNullElse(run.server(), "")),
            RunViews.of(context, run, CitedResult.Finding.allOf(run, labels), List.of(), List.of()),
            citing.language(),
            new RecordingViews(run, labels, page).all(),
            output.isBlank()
                ? ""
                : new OutputBlock(run.experiment(), Inline.EMPTY, output).html(page),
            run.record().recordings().values().stream().anyMatch(Steps.class::isInstance),
            context.site().settings().repository().map(this::rerun));
    return context.bytes(Template.EXPERIMENT, frame, view);
  }

  private List<ExperimentView.Helper> sources() {
    return entry.shown().sources().stream()
        .map(
            source ->
                new ExperimentView.Helper(
                    source.name(), Highlighter.html(source.text().orElse(""), "java")))
        .toList();
  }

  private List<Card> citedBy() {
    return entry.citing().stream()
        .map(citing -> citing.article().article().id().path())
        .distinct()
        .map(path -> Cards.of(context, context.edition().version(path)))
        .toList();
  }

  private ExperimentView.Rerun rerun(String repository) {
    Origin origin = RunViews.originOf(context, run);
    String commands =
        "git clone " + repository + " blog\ncd blog\nmvn site-run -Dexperiment=" + origin.name();
    return new ExperimentView.Rerun(context.words().get("rerunToday"), commands);
  }
}
