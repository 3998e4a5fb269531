package io.labpress.generator.render;

import io.labpress.generator.render.block.Block;
import io.labpress.generator.render.reference.ResolvedArticle;
import io.labpress.generator.render.theme.Template;
import io.labpress.generator.render.theme.Words;
import io.labpress.generator.render.view.Frame;
import io.labpress.generator.render.view.Origin;
import java.util.List;

/** Writes an article's body, with each measured block through its template. */
final class BodyWriter implements Block.Page {
  private final PageContext context;
  private final Frame frame;
  private final ResolvedArticle entry;

  BodyWriter(PageContext context, Frame frame, ResolvedArticle entry) {
    this.context = context;
    this.frame = frame;
    this.entry = entry;
  }

  String html() {
    return htmlOf(entry.body().blocks());
  }

  String htmlOf(List<Block> blocks) {
    return blocks.size() == 1
        ? blocks.get(0).html(this)
        : String.join("", blocks.stream().map(block -> block.html(this)).toList());
  }

  @Override
  public Words words() {
    return context.words();
  }

  @Override
  public String href(String address) {
    return context.href(address);
  }

  @Override
  public String fill(Template template, Record view) {
    return context.fill(template, frame, view);
  }

  @Override
  public Origin originOf(String experiment) {
    return entry.experiments().stream()
        .filter(cited -> cited.experiment().equals(experiment))
        .map(cited -> RunViews.originOf(context, cited))
        .findFirst()
        .orElseThrow();
  }
}
