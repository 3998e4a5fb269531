package io.labpress.generator.render.search;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * A few articles whose text is one file. Making that file also finds their keys, so the work is
 * spread over the publisher's threads and no text is kept.
 */
final class Group {
  private static final JsonFactory JSON = new JsonFactory();

  /** Postings ordered by shard and then by article, with where each shard's begin. */
  static final class Keys {
    final int[] postings;
    final int[] starts;
    final long checksum;

    private Keys(int[] unordered, int shards, long checksum) {
      int shift = SearchKeys.BITS - Integer.numberOfTrailingZeros(shards);
      starts = new int[shards + 1];
      for (int posting : unordered) {
        starts[(Posting.key(posting) >>> shift) + 1]++;
      }
      Shard.accumulate(starts);
      int[] next = starts.clone();
      postings = new int[unordered.length];
      for (int posting : unordered) {
        postings[next[Posting.key(posting) >>> shift]++] = posting;
      }
      this.checksum = checksum;
    }
  }

  private final List<Supplier<Searchable>> articles;
  private final int shards;
  private @Nullable Keys keys;

  Group(List<Supplier<Searchable>> articles, int shards) {
    this.articles = articles;
    this.shards = shards;
  }

  synchronized byte[] text() {
    List<Searchable> read = articles.stream().map(Supplier::get).toList();
    byte[] script = scriptOf(read);
    if (keys == null) {
      var found = new SearchKeys();
      read.forEach(found::add);
      var checksum = new CRC32();
      checksum.update(script);
      keys = new Keys(found.postings(), shards, checksum.getValue());
    }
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
