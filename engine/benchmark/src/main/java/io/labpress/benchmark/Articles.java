package io.labpress.benchmark;

import java.io.IOException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Seeded articles: about 6 KB a file, with a table and two Java blocks. */
final class Articles {
  private static final List<String> LANGUAGES = List.of("zh", "en");
  private static final int TAGS = 60;

  private final Random random;
  private final List<String> latin = new ArrayList<>();
  private final List<String> chinese = new ArrayList<>();

  Articles(long seed) {
    random = new Random(seed);
    for (int i = 0; i < 20_000; i++) {
      latin.add(text(2 + random.nextInt(8), () -> Character.toString('a' + random.nextInt(26))));
      chinese.add(text(1 + random.nextInt(3), () -> Character.toString(0x4E00 + zipf(3_500))));
    }
  }

  static String name(int number, String language) {
    return "series-" + number % 10 + "/article-" + number + "." + language + ".md";
  }

  void write(Folder folder, int count) throws IOException {
    write(folder, count, TAGS);
  }

  void write(Folder folder, int count, int tags) throws IOException {
    for (int i = 0; i < count; i++) {
      for (String language : LANGUAGES) {
        folder.write(name(i, language), head(i, language, tags) + body(language));
      }
    }
  }

  /** In English, with at least this many characters. */
  String ofLength(int characters) {
    var text = new StringBuilder(head(0, "en", 1));
    while (text.length() < characters) {
      text.append(body("en"));
    }
    return text.toString();
  }

  private String head(int number, String language, int tags) {
    return "---\ntitle: \""
        + words(language, 6)
        + "\"\ndate: "
        + LocalDate.of(2020, 1, 1).plusDays(number % 2_000)
        + "\ntags: [tag"
        + number % tags
        + ", topic"
        + number % 7
        + "]\nsummary: \""
        + words(language, 20)
        + "\"\n---\n";
  }

  private String body(String language) {
    return section(language)
        + code()
        + section(language)
        + table(language)
        + section(language)
        + code()
        + section(language);
  }

  private String section(String language) {
    return "## " + words(language, 4) + "\n\n" + text(2, () -> paragraph(language));
  }

  private String paragraph(String language) {
    String stop = language.equals("zh") ? "。" : ". ";
    return text(5, () -> words(language, 14) + stop)
        + "**"
        + words(language, 3)
        + "** `"
        + words("en", 1)
        + "()` ["
        + words(language, 2)
        + "](https://example.org/"
        + words("en", 1)
        + ")"
        + stop.strip()
        + "\n\n";
  }

  private String table(String language) {
    return "| name | count | note |\n| --- | ---: | --- |\n"
        + text(
            6,
            () ->
                "| "
                    + words("en", 1)
                    + " | "
                    + random.nextInt(10_000)
                    + " | "
                    + words(language, 3)
                    + " |\n")
        + "\n";
  }

  private String code() {
    return "```java\npublic void run(Lab lab) throws Exception {\n"
        + text(
            3,
            () ->
                "  // "
                    + words("en", 4)
                    + "\n  for (int i = 0; i < "
                    + random.nextInt(500)
                    + "; i++) {\n    client.create(\"/"
                    + words("en", 1)
                    + "\" + i, new byte[0]);\n  }\n")
        + "}\n```\n\n";
  }

  private String words(String language, int count) {
    return text(
            count,
            () ->
                language.equals("zh")
                    ? chinese.get(zipf(chinese.size()))
                    : latin.get(zipf(latin.size())) + " ")
        .strip();
  }

  /** As in real prose, a word's frequency is inverse to its rank. */
  private int zipf(int size) {
    return (int) Math.pow(size, random.nextDouble()) - 1;
  }

  private static String text(int parts, Supplier<String> part) {
    return Stream.generate(part).limit(parts).collect(Collectors.joining());
  }
}
