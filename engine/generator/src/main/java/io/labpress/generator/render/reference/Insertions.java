package io.labpress.generator.render.reference;

import io.labpress.generator.check.citation.BadReference;
import io.labpress.generator.check.citation.Modifiers;
import io.labpress.generator.check.citation.ReferenceTarget;
import io.labpress.generator.measure.result.Measured;
import io.labpress.generator.read.code.BlogClass;
import io.labpress.generator.read.content.Article;
import io.labpress.generator.read.markdown.Phrase;
import io.labpress.generator.read.markdown.Reference;
import io.labpress.generator.read.markdown.Slot;
import io.labpress.generator.render.block.Block;
import io.labpress.generator.render.block.Labels;
import io.labpress.generator.render.block.OutputBlock;
import io.labpress.generator.render.block.Wording;
import io.labpress.generator.shared.problem.Problems;
import io.labpress.generator.shared.text.Format;
import io.labpress.generator.shared.text.Inline;
import io.labpress.generator.shared.text.Markup;
import io.labpress.lab.record.Claim;
import io.labpress.lab.record.Output;
import io.labpress.lab.record.Recording;
import io.labpress.lab.record.RunRecord;
import io.labpress.lab.record.Value;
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
  private static final ValueResolver.Written NOT_YET =
      new ValueResolver.Written(PENDING, false, Optional.empty());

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

  boolean pending() {
    return pending;
  }

  Inline fill(Phrase phrase) {
    return phrase.fill(reference -> value(reference).words());
  }

  /** A value among words. A mistake is reported, and shown as typed. */
  ValueResolver.Written value(Reference reference) {
    try {
      ReferenceTarget target = ReferenceTarget.of(reference.name(), resolver.code());
      if (target.isAlwaysBlock()) {
        target.checkBlock(reference, false);
      }
      Format format = Modifiers.of(reference);
      Measured.Ready ready = ready(target, reference);
      if (ready == null) {
        return NOT_YET;
      }
      Recording recording = ValueResolver.recording(target, ready.result().record());
      if (!(recording instanceof Value || recording instanceof Claim)
          && target.path().size() == 1) {
        target.checkBlock(reference, false);
      }
      return styled(
          ValueResolver.at(recording, target.path(), format, labels(target.type(), reference)),
          format);
    } catch (BadReference bad) {
      bad.report(reference, problems);
      return new ValueResolver.Written(Inline.of(reference.toString()), false, Optional.empty());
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
    } catch (BadReference bad) {
      bad.report(reference, problems);
      return new Block.Html(Markup.escape(reference.toString()));
    }
  }

  /** The experiments cited so far, and those that the labels of their claims cite in turn. */
  List<CitedResult> cited() {
    List<CitedResult> cited = new ArrayList<>();
    while (cited.size() < used.size()) {
      used.values().stream().skip(cited.size()).toList().forEach(use -> cited.add(cite(use)));
    }
    return List.copyOf(cited);
  }

  /** Null where the reference names a value. */
  private @Nullable Block block(Reference reference) throws BadReference {
    ReferenceTarget target = ReferenceTarget.of(reference.name(), resolver.code());
    if (target.isAlwaysBlock()) {
      target.checkBlock(reference, true);
    }
    if (target.isSource()) {
      return resolver.source(target);
    }
    if (!target.isAlwaysBlock() && (target.path().size() > 1 || !reference.modifiers().isEmpty())) {
      return null;
    }
    Measured.Ready ready = ready(target, reference);
    return ready == null
        ? new Block.Pending(target.type().simpleName())
        : measuredBlock(target, reference, ready);
  }

  private @Nullable Block measuredBlock(
      ReferenceTarget target, Reference reference, Measured.Ready ready) throws BadReference {
    RunRecord run = ready.result().record();
    Labels labels = labels(target.type(), reference);
    if (target.isVersions()) {
      return VersionResolver.of(target, reference.modifiers(), ready, labels);
    }
    if (target.path().isEmpty()) {
      if (run.output().isBlank()) {
        throw new BadReference(
            target.type().simpleName()
                + " printed nothing. Print to System.out, or name one of its recordings after a dot.");
      }
      return new OutputBlock(target.experiment(), Inline.EMPTY, Markup.clean(run.output()));
    }
    var wording = new Wording(target.experiment(), target.path().get(0), labels, problems);
    Recording recording = ValueResolver.recording(target, run);
    if (target.type().file().isSnippet() && recording.equals(new Output(""))) {
      return new Block.Html("");
    }
    return recording.accept(new BlockKinds(wording)).orElse(null);
  }

  /** Null while the experiment runs, and after a failure, which has been reported. */
  private Measured.@Nullable Ready ready(ReferenceTarget target, Reference reference) {
    Measured measured = resolver.measurements().of(target.experiment());
    Measured.Ready ready = measured instanceof Measured.Ready result ? result : null;
    if (measured instanceof Measured.Failed failed && article.pinned()) {
      ready = failed.lastGood().orElse(null);
    }
    if (ready == null) {
      pending = true;
    } else {
      used.putIfAbsent(target.experiment(), new Use(ready, target.type(), reference));
    }
    return ready;
  }

  private CitedResult cite(Use use) {
    Labels labels = labels(use.type, use.first);
    List<CitedResult.Finding> claims = new ArrayList<>();
    use.ready
        .result()
        .record()
        .recordings()
        .forEach(
            (name, recording) -> {
              if (recording instanceof Claim claim) {
                claims.add(new CitedResult.Finding(name, labels.of(name), claim.held()));
              }
            });
    return new CitedResult(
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

  private static ValueResolver.Written styled(ValueResolver.Written value, Format format) {
    Inline words = value.words();
    if (format.code()) {
      words = Inline.code(words.text());
    } else if (value.number()) {
      words = new Inline("<span class=\"measured\">" + words.html() + "</span>", words.text());
    }
    return new ValueResolver.Written(words, value.number(), value.spread());
  }
}
