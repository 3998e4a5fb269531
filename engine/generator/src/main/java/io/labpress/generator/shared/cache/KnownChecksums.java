package io.labpress.generator.shared.cache;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalLong;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The checksums that the last build found, each under a stamp that differs whenever the bytes do.
 * They spare this build reading or making those bytes. Any thread may use it.
 */
public final class KnownChecksums {
  private final CacheFile cache;
  private final FileStamps files;
  private final Map<Long, Long> earlier = new HashMap<>();
  private final Map<Long, Long> used = new ConcurrentHashMap<>();

  public KnownChecksums(Path cacheFile, FileStamps files) {
    this.cache = new CacheFile(cacheFile);
    this.files = files;
    ByteBuffer pairs = cache.read().orElse(ByteBuffer.allocate(0));
    while (pairs.hasRemaining()) {
      earlier.put(pairs.getLong(), pairs.getLong());
    }
  }

  /** Whether the bytes with this stamp are known to have this checksum. */
  public boolean confirms(OptionalLong stamp, long checksum) {
    Long known = stamp.isEmpty() ? null : earlier.get(stamp.getAsLong());
    if (known == null || known != checksum) {
      return false;
    }
    note(stamp, checksum);
    return true;
  }

  public void note(OptionalLong stamp, long checksum) {
    if (stamp.isPresent()) {
      used.put(stamp.getAsLong(), checksum);
    }
  }

  /** Reads the file only if it may have changed. */
  public long of(Path file) throws IOException {
    OptionalLong stamp = files.of(file);
    Long known = stamp.isEmpty() ? null : earlier.get(stamp.getAsLong());
    long checksum = known == null ? Checksums.of(Files.newInputStream(file)) : known;
    note(stamp, checksum);
    return checksum;
  }

  /** Keeps for the next build what this one has used. */
  public void save() {
    if (!used.equals(earlier)) {
      var pairs = ByteBuffer.allocate(2 * Long.BYTES * used.size());
      used.forEach((stamp, checksum) -> pairs.putLong(stamp).putLong(checksum));
      cache.write(pairs);
    }
  }
}
