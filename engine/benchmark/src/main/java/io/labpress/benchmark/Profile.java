package io.labpress.benchmark;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedFrame;
import jdk.jfr.consumer.RecordingFile;

/** Where a cold build's Java time goes, from Flight Recorder's samples. */
record Profile(Folder work, long seed) {
  private record Part(String name, Pattern classes) {
    Part(String name, String regex) {
      this(name, Pattern.compile(regex));
    }
  }

  /** A sample counts for the first part that has a class on its stack. */
  private static final List<Part> PARTS =
      List.of(
          new Part("search index", "generator\\.render\\.(search\\.|SearchEntries)"),
          new Part("link check", "generator\\.check\\.link\\.(LinkCheck|Clashes)"),
          new Part("highlighting", "generator\\.read\\.highlight\\."),
          new Part("Markdown", "generator\\.read\\.markdown\\."),
          new Part("files, YAML and cache", "generator\\.read\\.(content|yaml)\\."),
          new Part("pages", "generator\\.render\\."),
          new Part("publishing", "generator\\.publish\\."),
          new Part("Maven and the rest", ""));

  void print(int articles) throws Exception {
    Site site = Site.labpress(work);
    new Articles(seed).write(site.articles(), articles);
    site.folder()
        .time(
            List.of(
                "env",
                "MAVEN_OPTS=-XX:StartFlightRecording=filename=build.jfr,settings=profile -XX:FlightRecorderOptions=stackdepth=512",
                "mvn",
                "-B",
                "site-build"));
    List<Part> samples =
        RecordingFile.readAllEvents(site.folder().root().resolve("build.jfr")).stream()
            .filter(event -> event.getEventType().getName().equals("jdk.ExecutionSample"))
            .map(Profile::partOf)
            .toList();
    for (Part part : PARTS) {
      System.out.printf(
          Locale.ROOT,
          "  %-22s %4.1f%%%n",
          part.name(),
          100.0 * Collections.frequency(samples, part) / samples.size());
    }
  }

  private static Part partOf(RecordedEvent sample) {
    String stack =
        sample.getStackTrace().getFrames().stream()
            .map(RecordedFrame::getMethod)
            .map(method -> method.getType().getName())
            .collect(Collectors.joining(" "));
    return PARTS.stream()
        .filter(part -> part.classes().matcher(stack).find())
        .findFirst()
        .orElseThrow();
  }
}
