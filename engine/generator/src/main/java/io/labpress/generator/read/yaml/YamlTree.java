package io.labpress.generator.read.yaml;

import java.util.List;
import org.yaml.snakeyaml.DumperOptions.FlowStyle;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.composer.Composer;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.ScalarEvent;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.StreamReader;
import org.yaml.snakeyaml.resolver.Resolver;

/** SnakeYAML's nodes for a part of a file. They keep {@code no} and {@code 1.10} as those texts. */
final class YamlTree {
  private static final LoaderOptions OPTIONS = new LoaderOptions();
  private static final Resolver TYPES = new Resolver();

  private final String text;

  /** The offset in the file of each code point, which is what SnakeYAML counts. */
  private final int[] offsets;

  private Mark reached = new Mark("", 0, 0, 0, new int[0], 0);

  /** The text is no YAML, or YAML that would drop or change what was typed. */
  static final class Invalid extends RuntimeException {
    private static final long serialVersionUID = 1L;

    final int offset;

    Invalid(int offset, String reason) {
      super(reason, null, false, false);
      this.offset = offset;
    }
  }

  YamlTree(String file, int start, int end) {
    text = file;
    offsets = new int[file.codePointCount(start, end) + 1];
    offsets[0] = start;
    for (int i = 1; i < offsets.length; i++) {
      offsets[i] = offsets[i - 1] + Character.charCount(file.codePointAt(offsets[i - 1]));
    }
  }

  int offsetOf(Mark mark) {
    return offsets[mark.getIndex()];
  }

  /** Throws {@link Invalid}. */
  Node compose() {
    var composer =
        new Composer(new LiteralParser(), TYPES, OPTIONS) {
          @Override
          protected Node composeKeyNode(MappingNode mapping) {
            if (super.composeKeyNode(mapping) instanceof ScalarNode key) {
              return key;
            }
            throw new Invalid(offsetOf(mapping.getStartMark()), "{{ starts a mapping");
          }
        };
    try {
      if (!composer.checkNode()) {
        return new MappingNode(Tag.MAP, true, List.of(), reached, reached, FlowStyle.BLOCK);
      }
      Node root = composer.getNode();
      if (composer.checkNode()) {
        throw new Invalid(
            offsetOf(composer.getNode().getStartMark()), "a second document starts after ---");
      }
      return root;
    } catch (MarkedYAMLException e) {
      throw new Invalid(offsetOf(e.getProblemMark()), e.getProblem());
    } catch (YAMLException e) {
      throw new Invalid(offsetOf(reached), String.valueOf(e.getMessage()));
    }
  }

  /** Refuses anchors, aliases and tags, which would swallow the first word of a text. */
  private final class LiteralParser extends ParserImpl {
    LiteralParser() {
      super(new StreamReader(text.substring(offsets[0], offsets[offsets.length - 1])), OPTIONS);
    }

    @Override
    public Event getEvent() {
      Event event = super.getEvent();
      reached = event.getStartMark();
      if (event.is(Event.ID.Alias)
          || (event instanceof ScalarEvent scalar
              && (scalar.getAnchor() != null || scalar.getTag() != null))) {
        int at = offsetOf(reached);
        throw new Invalid(at, "a leading " + text.charAt(at) + " has a meaning of its own");
      }
      return event;
    }
  }
}
