package io.labpress.generator.reference;

import io.labpress.generator.code.BlogClass;
import io.labpress.generator.content.Article;
import io.labpress.generator.markdown.Phrase;
import io.labpress.generator.markdown.Reference;
import io.labpress.generator.markdown.Slot;
import io.labpress.generator.problem.Problems;
import io.labpress.generator.result.Measured;
import io.labpress.generator.text.Format;
import io.labpress.generator.text.Inline;
import io.labpress.generator.text.Markup;
import io.labpress.lab.record.Claim;
import io.labpress.lab.record.Recording;
import io.labpress.lab.record.RunRecord;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the references of one article insert. It notes which experiments they cite. */
final class Insertions {
  private static final Inline PENDING = new Inline("<span class=\"pending\">…</span>", "…");
  private static final Values.Written NOT_YET =
      new Values.Written(PENDING, false, Optional.empty());

  private final Resolver resolver;
  private final Article article;
  private final Problems problems;
  private final Map<String, Use> used = new LinkedHashMap<>();
  private final Set<Phrase> labelsBeingFilled = new HashSet<>();
  private boolean pending;

  /** An experiment's result, and the reference to blame where a claim has no label. */
  private record Use(Measured.Ready ready, BlogClass type, Reference first) {}

  Insertions(Resolver resolver, Article article, Problems problems) {
    this.resolver = resolver;
    this.article = article;
    this.problems = problems;
  }

  static void checkBlock(Subject subject, Reference reference, boolean alone) throws Mistake {
    if (!alone) {
      throw new Mistake(
          reference
              + " inserts a block, so it must stand alone on its line in the article's body."
              + (subject.path().isEmpty()
                  ? " For one value, add its name: {{" + reference.name() + ".NAME}}."
                  : ""));
    }
    if (!reference.modifiers().isEmpty() && !subject.isVersions()) {
      throw new Mistake(
          "A block takes no words after its name. Write {{" + reference.name() + "}}.");
    }
  }

  boolean pending() {
    return pending;
  }

  Inline fill(Phrase phrase) {
    return phrase.fill(reference -> value(reference).words());
  }

  /** A value among words. A mistake is reported, and shown as typed. */
  Values.Written value(Reference reference) {
    try {
      Subject subject = Subject.of(reference.name(), resolver.code());
      if (subject.isAlwaysBlock()) {
        checkBlock(subject, reference, false);
      }
      Format format = Modifiers.of(reference);
      Measured.Ready ready = ready(subject, reference);
      if (ready == null) {
        return NOT_YET;
      }
      Recording recording = Values.recording(subject, ready.result().record());
      if (Blocks.isBlock(recording) && subject.path().size() == 1) {
        checkBlock(subject, reference, false);
      }
      return styled(
          Values.at(recording, subject.path(), format, labels(subject.type(), reference)), format);
    } catch (Mistake mistake) {
      mistake.report(reference, problems);
      return new Values.Written(Inline.of(reference.toString()), false, Optional.empty());
    }
  }

  Block at(Slot.Cite slot) {
    Reference reference = slot.reference();
    if (slot.place() == Slot.Place.VERBATIM) {
      return new Block.Html(Markup.escape(value(reference).words().text()));
    }
    try {
      Block block = slot.place().takesBlocks() ? block(reference) : null;
      return block == null ? new Block.Html(value(reference).words().html()) : block;
    } catch (Mistake mistake) {
      mistake.report(reference, problems);
      return new Block.Html(Markup.escape(reference.toString()));
    }
  }

  /** The experiments cited so far, and those that the labels of their claims cite in turn. */
  List<Cited> cited() {
    List<Cited> cited = new ArrayList<>();
    while (cited.size() < used.size()) {
      used.values().stream().skip(cited.size()).toList().forEach(use -> cited.add(cite(use)));
    }
    return List.copyOf(cited);
  }

  /** Null where the reference names a value. */
  private @Nullable Block block(Reference reference) throws Mistake {
    Subject subject = Subject.of(reference.name(), resolver.code());
    if (subject.isAlwaysBlock()) {
      checkBlock(subject, reference, true);
    }
    if (subject.isSource()) {
      return resolver.source(subject);
    }
    if (!subject.isAlwaysBlock()
        && (subject.path().size() > 1 || !reference.modifiers().isEmpty())) {
      return null;
    }
    Measured.Ready ready = ready(subject, reference);
    return ready == null
        ? new Block.Pending(subject.experiment())
        : measuredBlock(subject, reference, ready);
  }

  private @Nullable Block measuredBlock(Subject subject, Reference reference, Measured.Ready ready)
      throws Mistake {
    RunRecord run = ready.result().record();
    Labels labels = labels(subject.type(), reference);
    if (subject.isVersions()) {
      return VersionTables.of(subject, reference.modifiers(), ready, labels);
    }
    if (subject.path().isEmpty()) {
      if (run.output().isBlank()) {
        throw new Mistake(
            subject.type().simpleName()
                + " printed nothing. Print to System.out, or name one of its recordings after a dot.");
      }
      return new Block.Output(subject.experiment(), "", Inline.EMPTY, Markup.clean(run.output()));
    }
    Recording recording = Values.recording(subject, run);
    return Blocks.isBlock(recording)
        ? new Blocks(subject.experiment(), subject.path().get(0), labels, problems).of(recording)
        : null;
  }

  /** Null while the experiment runs, and after a failure, which has been reported. */
  private Measured.@Nullable Ready ready(Subject subject, Reference reference) {
    Measured measured = resolver.measurements().of(subject.experiment());
    Measured.Ready ready = measured instanceof Measured.Ready result ? result : null;
    if (measured instanceof Measured.Failed failed && article.pinned()) {
      ready = failed.lastGood().orElse(null);
    }
    if (ready == null) {
      pending = true;
    } else {
      used.putIfAbsent(subject.experiment(), new Use(ready, subject.type(), reference));
    }
    return ready;
  }

  private Cited cite(Use use) {
    Labels labels = labels(use.type, use.first);
    List<Cited.Finding> claims = new ArrayList<>();
    use.ready
        .result()
        .record()
        .recordings()
        .forEach(
            (name, recording) -> {
              if (recording instanceof Claim claim) {
                claims.add(new Cited.Finding(name, labels.of(name), claim.held()));
              }
            });
    return new Cited(
        use.type.qualifiedName(),
        use.ready.result(),
        use.ready.current() && !article.pinned(),
        use.ready.otherVersions(),
        List.copyOf(claims));
  }

  private Labels labels(BlogClass type, Reference blamed) {
    return new Labels(
        resolver.blog(),
        article,
        type,
        words -> fillLabel(words, blamed),
        message -> problems.error(blamed.location(), message));
  }

  private Inline fillLabel(Phrase words, Reference blamed) {
    if (!labelsBeingFilled.add(words)) {
      problems.error(
          blamed.location(), "This reference stands in the very label that it inserts. Remove it.");
      return Inline.EMPTY;
    }
    Inline filled = fill(words);
    labelsBeingFilled.remove(words);
    return filled;
  }

  private static Values.Written styled(Values.Written value, Format format) {
    Inline words = value.words();
    if (format.code()) {
      words = Inline.code(words.text());
    } else if (value.number()) {
      words = new Inline("<span class=\"measured\">" + words.html() + "</span>", words.text());
    }
    return new Values.Written(words, value.number(), value.spread());
  }
}
