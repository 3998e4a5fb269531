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

  /** For each key, the last article that had it, plus one. */
  private final byte[] lastSeenIn = new byte[1 << BITS];

  private int[] postings = new int[4096];
  private int count;
  private int article;
  private int place;

  /** Add an article's best place first: a key counts once an article. */
  void add(String text, int article, int place) {
    this.article = article;
    this.place = place;
    char[] chars = new char[text.length() + 1];
    text.getChars(0, text.length(), chars, 0);
    byte[] kinds = new byte[chars.length];
    for (int i = 0; i < chars.length; i++) {
      char c = chars[i];
      if (c >= 'a' && c <= 'z') {
        kinds[i] = LOWER;
      } else if (c != ' ') {
        c = c > 0xFF00 && c <= 0xFF5E ? (char) (c - 0xFEE0) : c;
        kinds[i] = kindOf(c);
        chars[i] = kinds[i] == UPPER && c < 0x2000 ? Character.toLowerCase(c) : c;
      }
    }
    addAll(chars, kinds);
  }

  int[] postings() {
    return Arrays.copyOf(postings, count);
  }

  private void addAll(char[] chars, byte[] kinds) {
    byte before = OTHER;
    for (int i = 0; i < chars.length - 1; i++) {
      byte kind = kinds[i];
      if (kind == DENSE) {
        int hash = extend(0, chars[i]);
        if (kinds[i + 1] == DENSE) {
          extend(hash, chars[i + 1]);
        }
      } else if (kind != OTHER && startsPart(before, kind, kinds[i + 1])) {
        int hash = 0;
        for (int end = i; end < i + LONGEST_PREFIX && kinds[end] > DENSE; end++) {
          hash = extend(hash, chars[end]);
        }
      }
      before = kind;
    }
  }

  /** The parts of {@code ZKServer2} are ZK, Server and 2. */
  private static boolean startsPart(byte before, byte kind, byte after) {
    return before == UPPER ? kind == DIGIT || (kind == UPPER && after == LOWER) : before != kind;
  }

  /** Adds the key of a token that is one character longer, and gives that token's hash. */
  private int extend(int hash, char c) {
    int longer = (hash ^ (hash >>> 15) ^ c) * 0x9E3779B1;
    int key = longer >>> (Integer.SIZE - BITS);
    if (lastSeenIn[key] != article + 1) {
      remember(key);
    }
    return longer;
  }

  private void remember(int key) {
    lastSeenIn[key] = (byte) (article + 1);
    if (count == postings.length) {
      postings = Arrays.copyOf(postings, 2 * count);
    }
    postings[count++] = Posting.of(key, article, place);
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
