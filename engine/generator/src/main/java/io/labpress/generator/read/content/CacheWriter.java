package io.labpress.generator.read.content;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.labpress.generator.read.markdown.Document;
import io.labpress.generator.read.markdown.Phrase;
import io.labpress.generator.read.markdown.Reference;
import io.labpress.generator.read.markdown.Slot;
import io.labpress.generator.shared.problem.Location;
import io.labpress.generator.shared.problem.Problem;
import java.nio.ByteBuffer;
import java.time.LocalDate;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * Writes parsed articles for {@link CacheReader}, which mirrors it method by method. Java's own
 * serialization takes several times as long to read.
 */
final class CacheWriter {
  private ByteBuffer out = ByteBuffer.allocate(1 << 16);

  /** A text is written once for each article, and by its number from then on. */
  private final Map<String, Integer> texts = new HashMap<>();

  private CacheWriter() {}

  static ByteBuffer write(Map<String, Parsed> articles) {
    var writer = new CacheWriter();

    writer.list(articles.entrySet(), entry -> writer.article(entry.getKey(), entry.getValue()));
    return writer.out;
  }

  private void article(String path, Parsed parsed) {
    texts.clear();
    text(path);
    room(Long.BYTES).putLong(parsed.digest());
    optional(parsed.front(), this::front);
    optional(parsed.body(), this::document);
    list(parsed.problems(), this::problem);
  }

  private void front(FrontMatter front) {
    phrase(front.title());
    optional(front.date(), this::date);
    optional(front.updated(), this::date);
    optional(front.number(), this::number);
    optional(front.draft(), this::truth);
    optional(front.pinned(), this::truth);
    optional(front.page(), this::truth);
    list(front.tags(), this::text);
    phrase(front.summary());
    list(
        front.figures(),
        figure -> {
          phrase(figure.value());
          phrase(figure.caption());
        });
    list(front.unverified(), this::phrase);
    map(
        front.labels(),
        label -> {
          phrase(label.words());
          location(label.location());
        });
    list(
        front.aliases(),
        alias -> {
          text(alias.path());
          location(alias.location());
        });
    map(front.params(), this::param);
    list(front.quoted(), this::reference);
    optional(front.dateless(), this::location);
  }

  private void param(Object value) {
    if (value instanceof Boolean truth) {
      number('b');
      truth(truth);
    } else if (value instanceof List<?> items) {
      number('l');
      list(items, this::param);
    } else if (value instanceof Map<?, ?> entries) {
      number('m');
      map(entries, this::param);
    } else {
      number('t');
      text(value.toString());
    }
  }

  private void document(Document document) {
    bytes(document.html().bytes());
    list(document.slots(), this::slot);
    list(
        document.headings(),
        heading -> {
          number(heading.level());
          text(heading.anchor());
          phrase(heading.text());
        });
    list(document.anchors(), this::text);
    list(document.quoted(), this::reference);
    number(document.readingSeconds());
  }

  private void slot(Slot slot) {
    if (slot instanceof Slot.Cite cite) {
      number('r');
      reference(cite.reference());
      text(cite.place().name());
    } else if (slot instanceof Slot.Link link) {
      number('l');
      text(link.target());
      location(link.location());
    } else {
      number('c');
      text(((Slot.CalloutTitle) slot).kind());
    }
  }

  private void phrase(Phrase phrase) {
    list(phrase.parts(), this::part);
  }

  private void part(Phrase.Part part) {
    if (part instanceof Phrase.Words words) {
      number('w');
      text(words.text());
    } else if (part instanceof Phrase.Code code) {
      number('c');
      text(code.text());
    } else {
      number('r');
      reference(((Phrase.Cite) part).reference());
    }
  }

  private void reference(Reference reference) {
    text(reference.name());
    list(reference.modifiers(), this::text);
    location(reference.location());
  }

  private void problem(Problem problem) {
    truth(problem.isError());
    location(problem.location());
    text(problem.message());
  }

  private void location(Location location) {
    text(location.file());
    number(location.line());
    number(location.column());
    text(location.sourceLine());
  }

  private void date(LocalDate date) {
    number((int) date.toEpochDay());
  }

  private <T> void optional(Optional<T> value, Consumer<T> write) {
    truth(value.isPresent());
    value.ifPresent(write);
  }

  private <T> void list(Collection<T> items, Consumer<T> write) {
    number(items.size());
    items.forEach(write);
  }

  private <T> void map(Map<?, T> entries, Consumer<T> write) {
    number(entries.size());
    entries.forEach(
        (key, value) -> {
          text(key.toString());
          write.accept(value);
        });
  }

  private void text(String text) {
    Integer known = texts.putIfAbsent(text, texts.size());
    if (known == null) {
      bytes(text.getBytes(UTF_8));
    } else {
      number(-1 - known);
    }
  }

  private void bytes(byte[] bytes) {
    number(bytes.length);
    room(bytes.length).put(bytes);
  }

  private void truth(boolean truth) {
    number(truth ? 1 : 0);
  }

  private void number(int number) {
    room(Integer.BYTES).putInt(number);
  }

  private ByteBuffer room(int bytes) {
    if (out.remaining() < bytes) {
      out = ByteBuffer.allocate(2 * out.capacity() + bytes).put(out.flip());
    }
    return out;
  }
}
