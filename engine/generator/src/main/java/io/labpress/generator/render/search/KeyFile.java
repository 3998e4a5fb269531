package io.labpress.generator.render.search;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import java.util.List;

/**
 * Writes the articles of a range of keys. For each key in use: its distance from the last one, the
 * number of articles, then for each article its distance from the last one with the key's place.
 */
final class KeyFile {
  private static final byte[] DIGITS =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/".getBytes(UTF_8);

  /** Seven digits of five bits hold any int. */
  private static final int LONGEST_NUMBER = 7;

  private byte[] digits = new byte[4096];
  private int length;

  private KeyFile() {}

  static String encode(
      List<ArticleGroup.Keys> groups, int articlesPerGroup, int shard, int shards) {
    int rows = (1 << SearchKeys.BITS) / shards;
    int[] ends = new int[rows + 1];
    for (ArticleGroup.Keys group : groups) {
      for (int i = group.starts[shard]; i < group.starts[shard + 1]; i++) {
        ends[(Posting.key(group.postings[i]) & (rows - 1)) + 1]++;
      }
    }
    accumulate(ends);
    int[] entries = new int[ends[rows]];
    int firstArticle = 0;
    for (ArticleGroup.Keys group : groups) {
      for (int i = group.starts[shard]; i < group.starts[shard + 1]; i++) {
        int posting = group.postings[i];
        int article = firstArticle + Posting.article(posting);
        entries[ends[Posting.key(posting) & (rows - 1)]++] =
            (article << 2) | Posting.place(posting);
      }
      firstArticle += articlesPerGroup;
    }
    return new KeyFile().rowsOf(entries, ends, rows);
  }

  /** Turns counts into where each bucket starts. */
  static void accumulate(int[] counts) {
    for (int i = 1; i < counts.length; i++) {
      counts[i] += counts[i - 1];
    }
  }

  private String rowsOf(int[] entries, int[] ends, int rows) {
    int lastRow = 0;
    int at = 0;
    for (int row = 0; row < rows; row++) {
      if (at < ends[row]) {
        write(row - lastRow);
        write(ends[row] - at);
        lastRow = row;
        for (int lastArticle = 0; at < ends[row]; at++) {
          int article = entries[at] >>> 2;
          write((article - lastArticle) * Posting.PLACES + (entries[at] & 3));
          lastArticle = article;
        }
      }
    }
    return new String(digits, 0, length, UTF_8);
  }

  /** Five bits a digit, lowest first; the sixth bit says that more follow. */
  private void write(int number) {
    if (length + LONGEST_NUMBER > digits.length) {
      digits = Arrays.copyOf(digits, 2 * digits.length);
    }
    int rest = number;
    for (; rest >= 32; rest >>>= 5) {
      digits[length++] = DIGITS[32 | (rest & 31)];
    }
    digits[length++] = DIGITS[rest];
  }
}
