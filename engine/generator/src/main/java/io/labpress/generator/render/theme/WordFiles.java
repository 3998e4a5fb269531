package io.labpress.generator.render.theme;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import io.labpress.generator.problem.Problems;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Reads the interface words. A blog's file need only hold the words that it changes or adds. */
final class WordFiles {
  private final ThemeFiles files;
  private final Problems problems;

  WordFiles(ThemeFiles files, Problems problems) {
    this.files = files;
    this.problems = problems;
  }

  Words read(String language) {
    Map<String, String> words = new HashMap<>(parse(ThemeFiles.builtIn("words/en.yaml")));
    words.putAll(parse(ThemeFiles.builtIn("words/" + language + ".yaml")));
    words.putAll(parse(files.bytes("words/" + language + ".yaml")));
    return new Words(words);
  }

  private static Map<String, String> parse(Optional<byte[]> bytes) {
    Map<String, String> words = new HashMap<>();
    try (JsonParser parser = new YAMLFactory().createParser(bytes.orElse(new byte[0]))) {
      for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
        if (token.isScalarValue()) {
          words.put(parser.currentName(), parser.getText());
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return words;
  }
}
