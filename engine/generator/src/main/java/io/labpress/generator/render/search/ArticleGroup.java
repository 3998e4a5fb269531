package io.labpress.generator.render.search;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import io.labpress.generator.shared.cache.CacheFile;
import io.labpress.generator.shared.cache.Checksums;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A few articles whose text is one file. Making that file also finds their keys, so the work is
 * spread over the publisher's threads and no text is kept. Both are cached until an article
 * changes.
 */
final class ArticleGroup {
  private static final JsonFactory JSON = new JsonFactory();

  /** What the group adds to the index. The checksum is that of its text. */
  record Keys(Postings postings, long checksum) {}

  private final List<SearchIndex.Entry> articles;
  private final CacheFile cache;
  private @Nullable Keys keys;

  ArticleGroup(List<SearchIndex.Entry> articles, CacheFile cache) {
    this.articles = articles;
    this.cache = cache;
  }

  synchronized byte[] text() {
    String stamps = articles.stream().map(article -> article.stamp().get()).collect(joining("\0"));
    long stamp = Checksums.of(stamps.getBytes(UTF_8));
    return cache
        .read()
        .filter(cached -> cached.getLong() == stamp)
        .map(this::restore)
        .orElseGet(() -> make(stamp));
  }

  private byte[] make(long stamp) {
    List<Searchable> read = articles.stream().map(article -> article.content().get()).toList();
    byte[] script = scriptOf(read);
    Postings postings = Postings.of(read.stream().map(new SearchKeys()::of).toList());
    var out = ByteBuffer.allocate(Long.BYTES + postings.bytes() + script.length).putLong(stamp);
    cache.write(postings.write(out).put(script));
    keys = new Keys(postings, Checksums.of(script));
    return script;
  }

  private byte[] restore(ByteBuffer cached) {
    Postings postings = Postings.read(cached);
    byte[] script = new byte[cached.remaining()];
    cached.get(script);
    keys = new Keys(postings, Checksums.of(script));
    return script;
  }

  synchronized Keys keys() {
    if (keys == null) {
      text();
    }
    return Objects.requireNonNull(keys);
  }

  private static byte[] scriptOf(List<Searchable> articles) {
    var out = new ByteArrayOutputStream(8192 * articles.size());
    try (JsonGenerator json = JSON.createGenerator(out)) {
      json.writeRaw(SearchIndex.CALLBACK + "(");
      json.writeStartArray();
      for (Searchable article : articles) {
        String[] parts = {
          article.url(), article.title(), article.about(), article.lead(), article.text()
        };
        json.writeArray(parts, 0, parts.length);
      }
      json.writeEndArray();
      json.writeRaw(")\n");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toByteArray();
  }
}
