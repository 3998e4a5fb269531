package io.labpress.generator.render.reference;

import io.labpress.generator.check.citation.BadReference;
import io.labpress.generator.read.content.Label;
import io.labpress.generator.read.markdown.Phrase;
import io.labpress.generator.shared.problem.Problems;
import io.labpress.generator.shared.text.Format;
import io.labpress.generator.shared.text.Inline;
import io.labpress.generator.shared.text.Markup;
import io.labpress.lab.record.Chart;
import io.labpress.lab.record.Claim;
import io.labpress.lab.record.Output;
import io.labpress.lab.record.Recording;
import io.labpress.lab.record.Steps;
import io.labpress.lab.record.Table;
import io.labpress.lab.record.Unit;
import io.labpress.lab.record.Value;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Puts an experiment's output, tables, charts and demos into one language. */
final class BlockResolver {
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{([\\w-]+)}");

  private final String experiment;
  private final String name;
  private final Labels labels;
  private final Problems problems;

  BlockResolver(String experiment, String name, Labels labels, Problems problems) {
    this.experiment = experiment;
    this.name = name;
    this.labels = labels;
    this.problems = problems;
  }

  static boolean isBlock(Recording recording) {
    return !(recording instanceof Value || recording instanceof Claim);
  }

  Block of(Recording recording) {
    if (recording instanceof Table table) {
      return table(table);
    }
    if (recording instanceof Chart chart) {
      return chart(chart);
    }
    if (recording instanceof Steps steps) {
      return demo(steps);
    }
    return new Block.Output(
        experiment, name, labels.optional(name), Markup.clean(((Output) recording).text()));
  }

  private Block table(Table table) {
    return new Block.Table(
        experiment,
        name,
        labels.of(name),
        labels.optional(name + ".rows"),
        table.columns().stream().map(this::words).toList(),
        table.rows().stream()
            .map(
                row ->
                    new Block.Row(
                        shown(row.heading()).words(),
                        row.cells().stream().map(this::shown).toList()))
            .toList());
  }

  private Block chart(Chart chart) {
    return new Block.Chart(
        experiment,
        name,
        labels.of(name),
        chart.kind(),
        words(chart.xAxis()),
        words(chart.yAxis()),
        chart.series().stream().map(this::series).toList());
  }

  private Block.Series series(Chart.Series series) {
    return new Block.Series(
        shown(series.name()).words(),
        series.points().stream()
            .map(point -> new Block.Point(shown(point.x()), shown(point.y())))
            .toList());
  }

  private Block demo(Steps steps) {
    return new Block.Demo(
        experiment,
        name,
        labels.of(name),
        steps.actors().stream()
            .map(actor -> new Block.Actor(actor.id(), actor.kind(), shown(actor.name()).words()))
            .toList(),
        steps.steps().stream().map(this::step).toList());
  }

  private Block.Step step(Steps.Step step) {
    return new Block.Step(
        caption(step),
        Format.AUTOMATIC.quantity(BigDecimal.valueOf(step.atNanos()), Unit.NANOSECONDS),
        step.from(),
        step.to(),
        Markup.clean(step.message()),
        step.states().stream().map(this::state).toList());
  }

  private Block.State state(Steps.State state) {
    return new Block.State(
        state.actor(),
        state.condition(),
        state.fields().stream()
            .map(field -> new Block.Field(words(field.name()), shown(field.value()).words()))
            .toList());
  }

  /** Fills in placeholders part by part, so that braces in a measured value are never read. */
  private Inline caption(Steps.Step step) {
    Label label = labels.label(name, step.key());
    List<Inline> parts = new ArrayList<>();
    for (Phrase.Part part : label.words().parts()) {
      if (part instanceof Phrase.Words words) {
        parts.add(withValues(words.text(), step, label));
      } else if (part instanceof Phrase.Code code) {
        parts.add(Inline.code(withValues(code.text(), step, label).text()));
      } else {
        parts.add(labels.fill(new Phrase(List.of(part))));
      }
    }
    return Inline.join(parts);
  }

  private Inline withValues(String text, Steps.Step step, Label label) {
    List<Inline> parts = new ArrayList<>();
    List<String> names = step.values().stream().map(Steps.Field::name).toList();
    int from = 0;
    for (Matcher placeholder = PLACEHOLDER.matcher(text); placeholder.find(); ) {
      int index = names.indexOf(placeholder.group(1));
      if (index < 0) {
        problems.error(
            label.location(),
            BadReference.unknown(
                    "The step " + step.key() + " has no value named", placeholder.group(1), names)
                .advice());
      } else {
        parts.add(Inline.of(text.substring(from, placeholder.start())));
        parts.add(shown(step.values().get(index).value()).words());
        from = placeholder.end();
      }
    }
    parts.add(Inline.of(text.substring(from)));
    return Inline.join(parts);
  }

  private Inline words(String key) {
    return labels.of(name, key);
  }

  private ShownValue shown(Value value) {
    return ValueResolver.shown(value, name, labels);
  }
}
