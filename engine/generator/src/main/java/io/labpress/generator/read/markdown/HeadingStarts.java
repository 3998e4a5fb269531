package io.labpress.generator.read.markdown;

import com.vladsch.flexmark.parser.block.BlockParserFactory;
import com.vladsch.flexmark.parser.block.BlockStart;
import com.vladsch.flexmark.parser.block.ParserState;
import com.vladsch.flexmark.parser.core.HeadingParser;
import com.vladsch.flexmark.util.data.DataHolder;
import com.vladsch.flexmark.util.sequence.BasedSequence;

/**
 * Asks flexmark's heading parser only about lines that could make a heading. It copies the whole
 * paragraph whenever it is asked, which makes a table's time grow with the square of its rows.
 */
final class HeadingStarts extends HeadingParser.Factory {
  @Override
  public BlockParserFactory apply(DataHolder options) {
    BlockParserFactory standard = super.apply(options);
    return (state, matched) ->
        couldBeHeading(state) ? standard.tryStart(state, matched) : BlockStart.none();
  }

  private static boolean couldBeHeading(ParserState state) {
    BasedSequence line = state.getLine().subSequence(state.getNextNonSpaceIndex());
    char first = line.charAt(0);
    return first == '#'
        || ((first == '=' || first == '-') && line.chars().allMatch(c -> c == first || c <= ' '));
  }
}
