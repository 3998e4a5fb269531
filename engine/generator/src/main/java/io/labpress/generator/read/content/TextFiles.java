package io.labpress.generator.read.content;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.labpress.generator.read.yaml.Yaml;
import io.labpress.generator.read.yaml.YamlReader;
import io.labpress.generator.shared.problem.Location;
import io.labpress.generator.shared.problem.Problems;
import io.labpress.generator.shared.text.Markup;
import io.labpress.generator.shared.text.SourceText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Optional;

/** Turns the bytes of an author's file into clean text with line feeds. */
public final class TextFiles {
  static final int LARGEST = 8 << 20;

  private TextFiles() {}

  public static Optional<byte[]> bytes(String name, Path file, Problems problems) {
    try {
      if (Files.size(file) <= LARGEST) {
        return Optional.of(Files.readAllBytes(file));
      }
      problems.error(
          Location.wholeFile(name),
          "This file is larger than "
              + (LARGEST >> 20)
              + " MiB. Split it, or move its data to files that it links to.");
    } catch (IOException e) {
      problems.unreadable(name, e);
    }
    return Optional.empty();
  }

  public static Optional<SourceText> decode(String name, byte[] bytes, Problems problems) {
    String text = new String(bytes, UTF_8);
    boolean garbled = text.indexOf('\uFFFD') >= 0 && !Arrays.equals(text.getBytes(UTF_8), bytes);
    if (garbled || text.indexOf('\0') >= 0) {
      Location first = new SourceText(name, text).at(text.indexOf(garbled ? '\uFFFD' : '\0'));
      problems.error(
          new Location(
              name, first.line(), first.column(), Markup.clean(first.sourceLine()).stripTrailing()),
          "This file is not UTF-8. In your editor, choose Save As or Save with Encoding, and then UTF-8.");
      return Optional.empty();
    }
    return Optional.of(
        new SourceText(name, Markup.clean(text.startsWith("\uFEFF") ? text.substring(1) : text)));
  }

  static Optional<Yaml> yaml(String name, Path file, Problems problems) {
    return bytes(name, file, problems)
        .flatMap(bytes -> decode(name, bytes, problems))
        .flatMap(source -> YamlReader.read(source, 0, source.text().length(), problems));
  }
}
