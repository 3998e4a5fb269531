package io.labpress.generator.render.block;

import io.labpress.generator.measure.result.Result;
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
public record OutputBlock(RecordingPlace place, Inline caption, String text) implements Block {
  public static final Template TEMPLATE = new Template("blocks/output", View.class);

  record View(Origin origin, Inline caption, String text) {}

  public static OutputBlock of(Output output, Wording wording) {
    Inline caption = wording.labels().optional(wording.name());
    return new OutputBlock(wording.place(), caption, Markup.clean(output.text()));
  }

  /** All that the run printed. */
  public static OutputBlock of(Result run) {
    return new OutputBlock(
        RecordingPlace.in(run, ""), Inline.EMPTY, Markup.clean(run.record().output()));
  }

  @Override
  public String html(Page page) {
    return page.fill(TEMPLATE, new View(page.originOf(place), caption, text.stripTrailing()));
  }
}
