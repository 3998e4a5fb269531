package io.labpress.generator.read.markdown;

import com.vladsch.flexmark.ext.tables.TableBlock;
import com.vladsch.flexmark.ext.tables.internal.TableParagraphPreProcessor;
import com.vladsch.flexmark.parser.block.ParagraphPreProcessor;
import com.vladsch.flexmark.parser.block.ParagraphPreProcessorFactory;
import com.vladsch.flexmark.parser.block.ParserState;
import java.util.Set;

/**
 * flexmark's table parser, with the table's length put right. Its own count leaves out the marks of
 * a surrounding quote, and so the end of the table would be shown again as text.
 */
final class TableEnds implements ParagraphPreProcessorFactory {
  @Override
  public ParagraphPreProcessor apply(ParserState document) {
    ParagraphPreProcessor standard = TableParagraphPreProcessor.Factory().apply(document);
    return (paragraph, state) ->
        standard.preProcessBlock(paragraph, state) > 0
                && paragraph.getPrevious() instanceof TableBlock table
            ? table.getEndOffset() - paragraph.getStartOffset()
            : 0;
  }

  @Override
  public Set<Class<?>> getAfterDependents() {
    return Set.of(TableStarts.class);
  }

  @Override
  public Set<Class<?>> getBeforeDependents() {
    return Set.of();
  }

  @Override
  public boolean affectsGlobalScope() {
    return false;
  }
}
