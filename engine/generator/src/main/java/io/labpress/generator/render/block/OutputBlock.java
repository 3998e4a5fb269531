package io.labpress.generator.render.block;

import io.labpress.generator.render.theme.Template;
import io.labpress.generator.render.view.Origin;
import io.labpress.generator.shared.text.Inline;
import io.labpress.generator.shared.text.Markup;
import io.labpress.lab.record.Output;

/**
 * What an experiment printed.
 *
 * @param caption empty unless the author gave the section a label
 * @param text clean but not escaped
 */
public record OutputBlock(String experiment, Inline caption, String text) implements Block {
  public static final Template TEMPLATE = new Template("blocks/output", View.class);

  record View(Origin origin, Inline caption, String text) {}

  public static OutputBlock of(Output output, Wording wording) {
    Inline caption = wording.labels().optional(wording.name());
    return new OutputBlock(wording.experiment(), caption, Markup.clean(output.text()));
  }

  @Override
  public String html(Page page) {
    return page.fill(TEMPLATE, new View(page.originOf(experiment), caption, text.stripTrailing()));
  }
}
