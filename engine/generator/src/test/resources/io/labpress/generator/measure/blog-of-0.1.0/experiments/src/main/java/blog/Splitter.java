package blog;

class Splitter {
  static int wordsOf(String text) {
    return text.split(" ").length;
  }
}
