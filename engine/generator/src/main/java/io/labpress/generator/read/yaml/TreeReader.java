package io.labpress.generator.read.yaml;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.yaml.YAMLFactory;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import org.yaml.snakeyaml.error.MarkedYAMLException;

/** Turns Jackson's tokens into nodes that know their places. */
final class TreeReader {
  private static final int DEEPEST = 50;
  private static final YAMLFactory FACTORY = new YAMLFactory();

  private final String yaml;
  private final int start;
  private int lastIndex;
  private int lastCodePoints;
  private int lastOffset;

  private TreeReader(String yaml, int start) {
    this.yaml = yaml;
    this.start = start;
  }

  /** The text is no YAML, or YAML that would drop or change what was typed. */
  static final class Invalid extends Exception {
    private static final long serialVersionUID = 1L;

    private final int offset;
    private final String reason;

    Invalid(int offset, String reason) {
      super(reason, null, false, false);
      this.offset = offset;
      this.reason = reason;
    }

    int offset() {
      return offset;
    }

    String reason() {
      return reason;
    }
  }

  /** Reads YAML that begins at the given offset of its file. */
  static Node read(String yaml, int start) throws Invalid {
    return new TreeReader(yaml, start).document();
  }

  private Node document() throws Invalid {
    try (JsonParser parser = FACTORY.createParser(yaml)) {
      if (parser.nextToken() == null) {
        return new Node.Mapping(List.of(), start);
      }
      Node root = value(parser, 0);
      if (parser.nextToken() != null) {
        throw new Invalid(
            start + indexOf(parser.currentTokenLocation()), "a second document starts after ---");
      }
      return root;
    } catch (JsonProcessingException e) {
      if (e.getCause() instanceof MarkedYAMLException marked && marked.getProblemMark() != null) {
        throw new Invalid(start + indexOf(marked.getProblemMark().getIndex()), marked.getProblem());
      }
      boolean braces = e.getOriginalMessage().contains("Expected a field name");
      throw new Invalid(
          start + lastOffset, braces ? "{{ starts a mapping" : e.getOriginalMessage());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Node value(JsonParser parser, int depth) throws IOException, Invalid {
    lastOffset = indexOf(parser.currentTokenLocation());
    int offset = start + lastOffset;
    if (depth > DEEPEST) {
      throw new Invalid(offset, "it is nested more than " + DEEPEST + " deep");
    }
    if (parser.currentToken() == JsonToken.START_ARRAY) {
      List<Node> items = new ArrayList<>();
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        items.add(value(parser, depth + 1));
      }
      return new Node.Sequence(items, offset);
    }
    if (parser.currentToken() == JsonToken.START_OBJECT) {
      List<Node.Entry> entries = new ArrayList<>();
      while (parser.nextToken() != JsonToken.END_OBJECT) {
        Node.Scalar key = scalar(parser);
        parser.nextToken();
        entries.add(new Node.Entry(key, value(parser, depth + 1)));
      }
      return new Node.Mapping(entries, offset);
    }
    return scalar(parser);
  }

  private Node.Scalar scalar(JsonParser parser) throws IOException, Invalid {
    int from = indexOf(parser.currentTokenLocation());
    int to = Math.max(from, indexOf(parser.currentLocation()));
    char first = from < to ? yaml.charAt(from) : ' ';
    if ("&*!".indexOf(first) >= 0) {
      throw new Invalid(start + from, "a leading " + first + " has a meaning of its own");
    }
    boolean plain = "\"'|>".indexOf(first) < 0;
    JsonToken token = parser.currentToken();
    boolean text = token == JsonToken.VALUE_STRING || token == JsonToken.FIELD_NAME;
    return new Node.Scalar(
        text ? parser.getText() : yaml.substring(from, to), start + from, start + to, plain);
  }

  private int indexOf(JsonLocation location) {
    return indexOf((int) location.getCharOffset());
  }

  /** The parser counts code points. Counting on from the last place keeps this linear. */
  private int indexOf(int codePoints) {
    lastIndex = yaml.offsetByCodePoints(lastIndex, codePoints - lastCodePoints);
    lastCodePoints = codePoints;
    return lastIndex;
  }
}
