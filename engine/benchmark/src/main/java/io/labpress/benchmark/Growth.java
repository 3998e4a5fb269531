package io.labpress.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Builds each unusual blog at one size and at ten times that size. */
record Growth(Folder work, long seed) {
  private interface Filler {
    void fill(Site site, int size) throws Exception;
  }

  void all() throws Exception {
    compare("KB in one article", 180, true, this::longArticle);
    compare(
        "tags", 300, true, (site, size) -> new Articles(seed).write(site.articles(), size, size));
    compare("experiments", 20, true, Growth::experiments);
    compare("stored results", 100, false, Growth::experiments);
    compare("dependencies", 50, true, this::dependencies);
    compare("images", 500, true, this::images);
    compare(
        "samples",
        100_000,
        true,
        (site, size) ->
            site.experiment(
                "Many", "lab.value(\"result\", Samples.timing(0, " + size + ", i -> {}));"));
    compare("steps", 50, true, Growth::steps);
  }

  private void compare(String what, int small, boolean cold, Filler filler) throws Exception {
    var contest = new Contest();
    for (int size : List.of(small, small * 10)) {
      Site site = Site.labpress(work.child(what.replace(' ', '-') + size));
      filler.fill(site, size);
      if (!cold) {
        site.cold();
      }
      contest.add(size + " " + what, cold ? site::cold : site::again);
    }
    List<Timing> timings = contest.run();
    Contest.ratio("time grew by", timings.get(1).seconds(), timings.get(0).seconds());
    Contest.ratio("memory grew by", timings.get(1).megabytes(), timings.get(0).megabytes());
  }

  private void longArticle(Site site, int kilobytes) throws IOException {
    var articles = new Articles(seed);
    var text = new StringBuilder(articles.head(0, "en", 1));
    while (text.length() < kilobytes * 1000) {
      text.append(articles.body("en"));
    }
    site.articles().write("long.en.md", text.toString());
  }

  private static void experiments(Site site, int count) throws IOException {
    for (int i = 0; i < 10; i++) {
      site.folder()
          .write(
              "experiments/src/main/java/Helper" + i + ".java",
              "class Helper"
                  + i
                  + " { static int depth() { return "
                  + (i == 0 ? "0" : "1 + Helper" + (i - 1) + ".depth()")
                  + "; } }\n");
    }
    for (int i = 0; i < count; i++) {
      site.experiment("Run" + i, "lab.value(\"result\", Helper" + i % 10 + ".depth());");
    }
  }

  private void dependencies(Site site, int count) throws IOException {
    var random = new Random(seed);
    var declared = new StringBuilder();
    for (int i = 0; i < count; i++) {
      Path jar = site.folder().child("lib").root().resolve(i + ".jar");
      try (var zip = new ZipOutputStream(Files.newOutputStream(jar))) {
        for (int entry = 0; entry < 300; entry++) {
          zip.putNextEntry(new ZipEntry("library" + i + "/entry" + entry));
          zip.write(noise(random, 1000));
        }
      }
      declared.append(
          "<dependency><groupId>generated</groupId><artifactId>library"
              + i
              + "</artifactId><version>1</version><scope>system</scope><systemPath>"
              + jar
              + "</systemPath></dependency>\n");
    }
    site.folder()
        .write(
            "pom.xml",
            site.folder()
                .read("pom.xml")
                .replace("\n  </dependencies>", declared + "</dependencies>"));
    site.experiment("One", "lab.value(\"result\", 1);");
  }

  private void images(Site site, int count) throws IOException {
    var random = new Random(seed);
    var text = new StringBuilder(new Articles(seed).head(0, "en", 1));
    for (int i = 0; i < count; i++) {
      site.articles().write("images/" + i + ".png", noise(random, 50_000));
      text.append("![Image](images/").append(i).append(".png)\n\n");
    }
    site.articles().write("gallery.en.md", text.toString());
  }

  private static void steps(Site site, int count) throws IOException {
    site.experiment(
        "Long",
        """
        Demo demo = lab.demo("result");
        Actor client = demo.client("client"), server = demo.server("server");
        for (int i = 0; i < %d; i++) {
          demo.step("write", client, server).message("set").state(server, State.up().with("version", i));
        }"""
            .formatted(count));
    for (String language : List.of("zh", "en")) {
      site.folder()
          .write(
              "labels/" + language + ".yaml",
              "Long.result: Writes\nclient: Client\nserver: Server\nwrite: A write\nversion: Version\n");
    }
  }

  private static byte[] noise(Random random, int length) {
    byte[] bytes = new byte[length];
    random.nextBytes(bytes);
    return bytes;
  }
}
