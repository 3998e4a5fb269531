package io.labpress.generator.read.content;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.labpress.generator.read.markdown.Document;
import io.labpress.generator.read.markdown.Fragments;
import io.labpress.generator.read.markdown.Phrase;
import io.labpress.generator.read.markdown.Reference;
import io.labpress.generator.read.markdown.Slot;
import io.labpress.generator.shared.problem.Location;
import io.labpress.generator.shared.problem.Problem;
import java.nio.ByteBuffer;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** Reads what {@link CacheWriter} wrote. */
final class CacheReader {

  private final ByteBuffer in;
  private final List<String> texts = new ArrayList<>();

  private CacheReader(ByteBuffer in) {
    this.in = in;
  }

  static Map<String, Parsed> read(ByteBuffer in) {
    var reader = new CacheReader(in);
    return reader.map(reader::article);
  }

  private Parsed article() {
    var parsed =
        new Parsed(
            in.getLong(), optional(this::front), optional(this::document), list(this::problem));
    texts.clear();
    return parsed;
  }

  private FrontMatter front() {
    return new FrontMatter(
        phrase(),
        optional(this::date),
        optional(this::date),
        optional(in::getInt),
        optional(this::truth),
        optional(this::truth),
        optional(this::truth),
        list(this::text),
        phrase(),
        list(() -> new Article.Figure(phrase(), phrase())),
        list(this::phrase),
        map(() -> new Label(phrase(), location())),
        list(() -> new Article.Alias(text(), location())),
        map(this::param),
        list(this::reference),
        optional(this::location));
  }

  private Object param() {
    return switch (in.getInt()) {
      case 'b' -> truth();
      case 'l' -> list(this::param);
      case 'm' -> map(this::param);
      default -> text();
    };
  }

  private Document document() {
    byte[] html = new byte[in.getInt()];
    in.get(html);
    return new Document(
        new Fragments(html),
        list(this::slot),
        list(() -> new Document.Heading(in.getInt(), text(), phrase())),
        Set.of(list(this::text).toArray(String[]::new)),
        list(this::reference),
        in.getInt());
  }

  private Slot slot() {
    return switch (in.getInt()) {
      case 'r' -> new Slot.Cite(reference(), Slot.Place.valueOf(text()));
      case 'l' -> new Slot.Link(text(), location());
      default -> new Slot.CalloutTitle(text());
    };
  }

  private Phrase phrase() {
    return new Phrase(list(this::part));
  }

  private Phrase.Part part() {
    return switch (in.getInt()) {
      case 'w' -> new Phrase.Words(text());
      case 'c' -> new Phrase.Code(text());
      default -> new Phrase.Cite(reference());
    };
  }

  private Reference reference() {
    return new Reference(text(), list(this::text), location());
  }

  private Problem problem() {
    return new Problem(
        truth() ? Problem.Severity.ERROR : Problem.Severity.WARNING, location(), text());
  }

  private Location location() {
    return new Location(text(), in.getInt(), in.getInt(), text());
  }

  private LocalDate date() {
    return LocalDate.ofEpochDay(in.getInt());
  }

  private <T> Optional<T> optional(Supplier<T> read) {
    return truth() ? Optional.of(read.get()) : Optional.empty();
  }

  private <T> List<T> list(Supplier<T> read) {
    int size = in.getInt();
    if (size == 0) {
      return List.of();
    }
    List<T> items = new ArrayList<>(size);
    for (int i = 0; i < size; i++) {
      items.add(read.get());
    }
    return List.copyOf(items);
  }

  private <T> Map<String, T> map(Supplier<T> read) {
    Map<String, T> entries = new LinkedHashMap<>();
    for (int left = in.getInt(); left > 0; left--) {
      entries.put(text(), read.get());
    }
    return entries.isEmpty() ? Map.of() : Collections.unmodifiableMap(entries);
  }

  private String text() {
    int length = in.getInt();
    if (length < 0) {
      return texts.get(-1 - length);
    }
    String text = new String(in.array(), in.arrayOffset() + in.position(), length, UTF_8);
    in.position(in.position() + length);
    texts.add(text);
    return text;
  }

  private boolean truth() {
    return in.getInt() != 0;
  }
}
