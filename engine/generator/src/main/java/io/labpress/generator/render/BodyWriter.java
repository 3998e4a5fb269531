package io.labpress.generator.render;

import io.labpress.generator.read.code.BlogClass;
import io.labpress.generator.render.chart.Charts;
import io.labpress.generator.render.chart.Grids;
import io.labpress.generator.render.reference.Block;
import io.labpress.generator.render.reference.ResolvedArticle;
import io.labpress.generator.render.theme.Template;
import io.labpress.generator.render.theme.Words;
import io.labpress.generator.render.view.BlockViews;
import io.labpress.generator.render.view.Frame;
import io.labpress.generator.render.view.Origin;
import io.labpress.generator.shared.text.Markup;
import java.util.List;

/** Writes an article's body, with each measured block through its template. */
final class BodyWriter {
  private final PageContext context;
  private final Frame frame;
  private final ResolvedArticle entry;

  BodyWriter(PageContext context, Frame frame, ResolvedArticle entry) {
    this.context = context;
    this.frame = frame;
    this.entry = entry;
  }

  String html() {
    List<Block> blocks = entry.body().blocks();
    return blocks.size() == 1
        ? htmlOf(blocks.get(0))
        : String.join("", blocks.stream().map(this::htmlOf).toList());
  }

  private String htmlOf(Block block) {
    Words words = context.words();
    if (block instanceof Block.Html html) {
      return html.html();
    }
    if (block instanceof Block.CalloutTitle title) {
      return Markup.escape(words.get(title.kind()));
    }
    if (block instanceof Block.Output output) {
      Origin origin = originOf(output.experiment());
      String text = output.text().stripTrailing();
      return fill(Template.OUTPUT, new BlockViews.Output(origin, output.caption(), text));
    }
    if (block instanceof Block.Table table) {
      return fill(Template.TABLE, Grids.tableOf(table, originOf(table.experiment()), words));
    }
    if (block instanceof Block.Chart chart) {
      return fill(Template.CHART, Charts.viewOf(chart, originOf(chart.experiment()), words));
    }
    if (block instanceof Block.Demo demo) {
      return fill(Template.STEPS, Demos.viewOf(demo, originOf(demo.experiment()), words));
    }
    if (block instanceof Block.Versions table) {
      return fill(
          Template.VERSIONS, VersionViews.viewOf(table, originOf(table.experiment()), words));
    }
    if (block instanceof Block.Source source) {
      String file = BlogClass.simpleNameOf(source.className()) + ".java";
      return fill(Template.SOURCE, new BlockViews.Source(file, source.region(), source.html()));
    }
    String running = BlogClass.simpleNameOf(((Block.Pending) block).experiment());
    return fill(Template.PENDING, new BlockViews.Pending(running));
  }

  private String fill(Template template, Record view) {
    return context.fill(template, frame, view);
  }

  private Origin originOf(String experiment) {
    return entry.experiments().stream()
        .filter(cited -> cited.experiment().equals(experiment))
        .map(cited -> RunViews.originOf(context, cited))
        .findFirst()
        .orElseThrow();
  }
}
