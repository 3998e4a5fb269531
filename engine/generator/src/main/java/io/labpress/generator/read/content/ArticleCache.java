package io.labpress.generator.read.content;

import io.labpress.generator.shared.cache.CacheFile;
import io.labpress.generator.shared.cache.Checksums;
import io.labpress.generator.shared.cache.Codec;
import io.labpress.generator.shared.folder.Asset;
import io.labpress.generator.shared.problem.Problems;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Parsed articles, in memory and on disk, known by their bytes and by the build of Labpress. They
 * are spread over some files, so that a build reads few and an edit rewrites little.
 */
final class ArticleCache {
  private static final int SHELVES = 64;

  private final List<Shelf> shelves;

  ArticleCache(Path folder) {
    shelves =
        IntStream.range(0, SHELVES).mapToObj(i -> new Shelf(folder.resolve(i + ".bin"))).toList();
  }

  /** What each file says now, by its path. */
  Map<String, Parsed> parse(List<Asset> files) {
    Map<Integer, List<Asset>> shares =
        files.stream()
            .collect(Collectors.groupingBy(file -> Math.floorMod(file.path().hashCode(), SHELVES)));
    Map<String, Parsed> parsed = new ConcurrentHashMap<>(files.size());
    IntStream.range(0, SHELVES)
        .parallel()
        .forEach(i -> parsed.putAll(shelves.get(i).update(shares.getOrDefault(i, List.of()))));
    return parsed;
  }

  record Contents(Map<String, Parsed> byPath) {}

  /** One file of the cache. */
  private static final class Shelf {
    private final CacheFile file;
    private Map<String, Parsed> known = Map.of();

    Shelf(Path file) {
      this.file = new CacheFile(file);
    }

    Map<String, Parsed> update(List<Asset> articles) {
      if (known.isEmpty() && !articles.isEmpty()) {
        known = file.read().map(bytes -> Codec.read(bytes, Contents.class).byPath).orElse(Map.of());
      }
      Map<String, Parsed> now = new HashMap<>();
      boolean changed = false;
      for (Asset article : articles) {
        String name = "articles/" + article.path();
        var problems = new Problems();
        byte[] bytes = TextFiles.bytes(name, article.source(), problems).orElse(null);
        Parsed parsed = known.get(article.path());
        if (bytes == null) {
          parsed = new Parsed(0, Optional.empty(), Optional.empty(), problems.inReadingOrder());
        } else {
          long digest = Checksums.of(bytes);
          if (parsed == null || parsed.digest() != digest || parsed.body().isEmpty()) {
            parsed = ArticleParser.parse(name, bytes, digest);
            changed = true;
          }
        }
        now.put(article.path(), parsed);
      }
      known = now;
      if (changed) {
        file.write(Codec.write(new Contents(known)));
      }
      return now;
    }
  }
}
