package io.labpress.generator.render.search;

/** Packs a key, an article's number within its group, and a place in that article into an int. */
final class Posting {
  static final int TITLE = 0;
  static final int LEAD = 1;
  static final int BODY = 2;
  static final int PLACES = 3;
  static final int MOST_ARTICLES = 16;

  private Posting() {}

  static int of(int key, int article, int place) {
    return (key << 6) | (article << 2) | place;
  }

  static int key(int posting) {
    return posting >>> 6;
  }

  static int article(int posting) {
    return (posting >>> 2) & (MOST_ARTICLES - 1);
  }

  static int place(int posting) {
    return posting & 3;
  }
}
