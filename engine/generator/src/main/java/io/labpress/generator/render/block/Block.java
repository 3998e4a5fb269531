package io.labpress.generator.render.block;

import io.labpress.generator.render.theme.Template;
import io.labpress.generator.render.theme.Words;
import io.labpress.generator.render.view.Origin;
import io.labpress.generator.shared.text.Inline;
import io.labpress.generator.shared.text.Markup;
import io.labpress.generator.shared.text.VisibleText;
import java.util.List;
import java.util.stream.Stream;

/**
 * A piece of an article's body, in the article's language. Written one after another, the pieces
 * are well-formed HTML. Each kind has its labels, its view and its template in its own file.
 */
public interface Block {
  String html(Page page);

  /** What a search should find, without markup. */
  Stream<String> searchText();

  /** The page that a block stands on. */
  interface Page {
    Words words();

    /** Of one of the page's experiments, by its qualified name. */
    Origin originOf(String experiment);

    String fill(Template template, Record view);
  }

  static Stream<String> distinctText(List<Inline> words) {
    return words.stream().map(Inline::text).distinct();
  }

  /** Markup to write as it is. Its links are relative to the article's page. */
  record Html(String html) implements Block {
    @Override
    public String html(Page page) {
      return html;
    }

    @Override
    public Stream<String> searchText() {
      return Stream.of(VisibleText.of(html));
    }
  }

  /** The theme's word for note, tip, important, warning or caution; text only. */
  record CalloutTitle(String kind) implements Block {
    @Override
    public String html(Page page) {
      return Markup.escape(page.words().get(kind));
    }

    @Override
    public Stream<String> searchText() {
      return Stream.empty();
    }
  }

  /** The highlighted source of a class, which need not be an experiment, or a region of it. */
  record Source(String file, String region, String sourceHtml) implements Block {
    public static final Template TEMPLATE = new Template("blocks/source", Source.class);

    @Override
    public String html(Page page) {
      return page.fill(TEMPLATE, this);
    }

    @Override
    public Stream<String> searchText() {
      return Stream.of(VisibleText.of(sourceHtml));
    }
  }

  /** Stands for a block whose experiment is still running. Only the preview sees it. */
  record Pending(String name) implements Block {
    public static final Template TEMPLATE = new Template("blocks/pending", Pending.class);

    @Override
    public String html(Page page) {
      return page.fill(TEMPLATE, this);
    }

    @Override
    public Stream<String> searchText() {
      return Stream.empty();
    }
  }
}
