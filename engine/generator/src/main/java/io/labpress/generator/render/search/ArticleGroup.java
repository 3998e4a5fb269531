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
import java.nio.IntBuffer;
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

  /** Postings ordered by shard and then by article, with where each shard's begin. */
  static final class Keys {
    final int[] postings;
    final int[] starts;
    final long checksum;

    private Keys(int[] postings, int[] starts, long checksum) {
      this.postings = postings;
      this.starts = starts;
      this.checksum = checksum;
    }

    private static Keys sorting(int[] unordered, int shards, long checksum) {
      int shift = SearchKeys.BITS - Integer.numberOfTrailingZeros(shards);
      int[] starts = new int[shards + 1];
      for (int posting : unordered) {
        starts[(Posting.key(posting) >>> shift) + 1]++;
      }
      KeyFile.accumulate(starts);
      int[] next = starts.clone();
      int[] postings = new int[unordered.length];
      for (int posting : unordered) {
        postings[next[Posting.key(posting) >>> shift]++] = posting;
      }
      return new Keys(postings, starts, checksum);
    }
  }

  private final List<SearchIndex.Entry> articles;
  private final int shards;
  private final CacheFile cache;
  private @Nullable Keys keys;

  ArticleGroup(List<SearchIndex.Entry> articles, int shards, CacheFile cache) {
    this.articles = articles;
    this.shards = shards;
    this.cache = cache;
  }

  synchronized byte[] text() {
    String stamps = articles.stream().map(article -> article.stamp().get()).collect(joining("\0"));
    long stamp = Checksums.of((shards + stamps).getBytes(UTF_8));
    return cache
        .read()
        .filter(cached -> cached.getLong() == stamp)
        .map(this::restore)
        .orElseGet(() -> make(stamp));
  }

  private byte[] make(long stamp) {
    List<Searchable> read = articles.stream().map(article -> article.content().get()).toList();
    byte[] script = scriptOf(read);
    var found = new SearchKeys();
    read.forEach(found::add);
    Keys made = Keys.sorting(found.postings(), shards, Checksums.of(script));
    int ints = made.starts.length + made.postings.length;
    var out = ByteBuffer.allocate(Long.BYTES + ints * Integer.BYTES + script.length).putLong(stamp);
    out.asIntBuffer().put(made.starts).put(made.postings);
    cache.write(out.position(out.position() + ints * Integer.BYTES).put(script));
    keys = made;
    return script;
  }

  private byte[] restore(ByteBuffer cached) {
    IntBuffer ints = cached.asIntBuffer();
    int[] starts = new int[shards + 1];
    ints.get(starts);
    int[] postings = new int[starts[shards]];
    ints.get(postings);
    cached.position(cached.position() + ints.position() * Integer.BYTES);
    byte[] script = new byte[cached.remaining()];
    cached.get(script);
    keys = new Keys(postings, starts, Checksums.of(script));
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
        String text = article.lead() + " " + article.body();
        json.writeArray(new String[] {article.url(), article.title(), article.about(), text}, 0, 4);
      }
      json.writeEndArray();
      json.writeRaw(")\n");
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return out.toByteArray();
  }
}
