package io.labpress.generator.render.search;

import java.util.Arrays;

/**
 * Turns text into the keys under which a search finds it; {@code search.js} does the same with a
 * query. In scripts without spaces, each character and each pair has a key, so no run is lost to
 * word segmentation. Elsewhere each beginning of a word has one, and so has each beginning of a
 * part of an identifier. Keys may collide: the browser confirms a match in the text.
 */
final class SearchKeys {
  static final int BITS = 20;

  private static final int LONGEST_PREFIX = 16;
  private static final byte OTHER = 0;
  private static final byte DENSE = 1;
  private static final byte DIGIT = 2;
  private static final byte LOWER = 3;
  private static final byte UPPER = 4;

  private static final byte[] ASCII_KINDS = new byte[128];

  static {
    for (char c = 0; c < ASCII_KINDS.length; c++) {
      ASCII_KINDS[c] = kindOf(c);
    }
  }

  /** A bit for each key that the current article has. */
  private final int[] seen = new int[(1 << BITS) / Integer.SIZE];

  private int[] postings = new int[1 << 14];
  private int count;
  private int articles;

  /** Articles are numbered as they are added. A key counts once, for its best place. */
  void add(Searchable article) {
    int first = count;
    addText(article.title(), Posting.TITLE);
    addText(article.lead() + " " + article.headings(), Posting.LEAD);
    addText(article.body(), Posting.BODY);
    for (int i = first; i < count; i++) {
      seen[Posting.key(postings[i]) >>> 5] = 0;
    }
    articles++;
  }

  int[] postings() {
    return Arrays.copyOf(postings, count);
  }

  private void addText(String text, int place) {
    char[] chars = text.toCharArray();
    byte[] kinds = foldAndClassify(chars);
    int[] known = seen;
    int where = Posting.of(0, articles, place);
    byte before = OTHER;
    for (int i = 0; i < chars.length; before = kinds[i++]) {
      byte kind = kinds[i];
      if (kind == OTHER || (kind != DENSE && !startsPart(before, kind, kinds[i + 1]))) {
        continue;
      }
      if (count + LONGEST_PREFIX > postings.length) {
        postings = Arrays.copyOf(postings, 2 * postings.length);
      }
      int end = endOfLongestToken(kinds, i);
      // Without a branch, since no processor can predict which keys are new.
      int hash = 0;
      for (int at = i; at < end; at++) {
        hash = (hash ^ (hash >>> 15) ^ chars[at]) * 0x9E3779B1;
        int key = hash >>> (Integer.SIZE - BITS);
        int bits = known[key >>> 5];
        known[key >>> 5] = bits | (1 << key);
        postings[count] = Posting.of(key, 0, 0) | where;
        count += ~(bits >>> key) & 1;
      }
    }
  }

  private static int endOfLongestToken(byte[] kinds, int start) {
    int end = start + 1;
    if (kinds[start] == DENSE) {
      return kinds[end] == DENSE ? end + 1 : end;
    }
    while (end < start + LONGEST_PREFIX && kinds[end] > DENSE) {
      end++;
    }
    return end;
  }

  /** Folds case and width in place. The kinds end with one more, which ends the last word. */
  private static byte[] foldAndClassify(char[] chars) {
    byte[] kinds = new byte[chars.length + 1];
    for (int i = 0; i < chars.length; i++) {
      char c = chars[i] > 0xFF00 && chars[i] <= 0xFF5E ? (char) (chars[i] - 0xFEE0) : chars[i];
      byte kind = c < 128 ? ASCII_KINDS[c] : kindOf(c);
      kinds[i] = kind;
      chars[i] = kind == UPPER && c < 0x2000 ? Character.toLowerCase(c) : c;
    }
    return kinds;
  }

  /** The parts of {@code ZKServer2} are ZK, Server and 2. */
  private static boolean startsPart(byte before, byte kind, byte after) {
    return before == UPPER ? kind == DIGIT || (kind == UPPER && after == LOWER) : before != kind;
  }

  private static byte kindOf(char c) {
    if (isDense(c)) {
      return DENSE;
    }
    if (Character.isLetter(c)) {
      return Character.toLowerCase(c) == c ? LOWER : UPPER;
    }
    return Character.isDigit(c) ? DIGIT : OTHER;
  }

  /** Chinese, kana, Hangul, Thai and Lao, and both halves of any character past 16 bits. */
  private static boolean isDense(char c) {
    return c >= 0x3040
        ? c <= 0xDFFF || (c >= 0xF900 && c <= 0xFAFF)
        : c >= 0x0E00 && (c <= 0x0EFF || (c >= 0x3005 && c <= 0x3007));
  }
}
