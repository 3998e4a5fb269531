package io.labpress.generator.render.search;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Arrays;
import java.util.List;

/**
 * Writes the articles of a range of keys. For each key in use: its distance from the last one, the
 * number of articles, then for each article twice its distance from the last one. An odd number
 * there says that a weight follows; otherwise the weight is one mention.
 */
final class KeyFile {
  private static final byte[] DIGITS =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/".getBytes(ISO_8859_1);

  /** At most four numbers of five digits. */
  private static final int LONGEST_POSTING = 20;

  private byte[] digits = new byte[0];
  private int length;
  private int lastKey;

  private KeyFile() {}

  static String encode(List<Postings> groups, int articlesPerGroup, int shard, int shards) {
    var file = new KeyFile();
    int buckets = Postings.BUCKETS / shards;
    for (int bucket = shard * buckets; bucket < (shard + 1) * buckets; bucket++) {
      file.write(bucket, sorted(groups, articlesPerGroup, bucket));
    }
    return new String(file.digits, 0, file.length, ISO_8859_1);
  }

  /**
   * A bucket's postings by key and then by article, each as the key's low 16 bits above an int with
   * the article's number in the blog and the weight. A radix sort: by tail, then by head.
   */
  private static long[] sorted(List<Postings> groups, int articlesPerGroup, int bucket) {
    int[] tails = new int[257];
    int[] heads = new int[257];
    for (Postings group : groups) {
      for (int i = group.starts[bucket], end = group.starts[bucket + 1]; i < end; i++) {
        tails[((group.all[i] >>> 16) & 255) + 1]++;
        heads[(group.all[i] >>> 24) + 1]++;
      }
    }
    Postings.accumulate(tails);
    Postings.accumulate(heads);
    long[] byTail = new long[tails[256]];
    int firstArticle = 0;
    for (Postings group : groups) {
      for (int i = group.starts[bucket], end = group.starts[bucket + 1]; i < end; i++) {
        int key = group.all[i] >>> 16;
        byTail[tails[key & 255]++] =
            ((long) key << 32) | ((firstArticle << 8) + (char) group.all[i]);
      }
      firstArticle += articlesPerGroup;
    }
    long[] byKey = new long[byTail.length];
    for (long posting : byTail) {
      byKey[heads[(int) (posting >>> 40)]++] = posting;
    }
    return byKey;
  }

  private void write(int bucket, long[] postings) {
    int most = length + LONGEST_POSTING * postings.length;
    if (digits.length < most) {
      digits = Arrays.copyOf(digits, most + length);
    }
    for (int at = 0; at < postings.length; ) {
      long low = postings[at] >>> 32;
      int end = at + 1;
      while (end < postings.length && postings[end] >>> 32 == low) {
        end++;
      }
      int key = (bucket << 16) | (int) low;
      write(key - lastKey);
      write(end - at);
      lastKey = key;
      for (int lastArticle = 0; at < end; at++) {
        int article = (int) postings[at] >>> 8;
        int weight = (int) postings[at] & 255;
        write(2 * (article - lastArticle) + (weight == 1 ? 0 : 1));
        if (weight != 1) {
          write(weight);
        }
        lastArticle = article;
      }
    }
  }

  /** Five bits a digit, lowest first; the sixth bit says that more follow. */
  private void write(int number) {
    int rest = number;
    for (; rest >= 32; rest >>>= 5) {
      digits[length++] = DIGITS[32 | (rest & 31)];
    }
    digits[length++] = DIGITS[rest];
  }
}
