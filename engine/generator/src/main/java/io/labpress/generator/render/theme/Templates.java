package io.labpress.generator.render.theme;

import com.github.mustachejava.DefaultMustacheFactory;
import com.github.mustachejava.Mustache;
import io.labpress.generator.render.view.Frame;
import io.labpress.generator.text.Markup;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Fills a theme's templates. Each is compiled when it is first used, from any thread. */
public final class Templates {
  private final Factory factory;
  private final Map<Template, Mustache> compiled = new ConcurrentHashMap<>();

  Templates(ThemeFiles files) {
    factory = new Factory(files);
  }

  public String fill(Template template, Frame frame, Record view) {
    var out = new Text();
    compile(template).execute(out, new ArrayList<Object>(List.of(frame, view)));
    return out.toString();
  }

  Mustache compile(Template template) {
    return compiled.computeIfAbsent(
        template, key -> factory.compile(factory.getReader(key.file()), key.file()));
  }

  /** Reads nothing but the theme's files, whatever a partial is called. */
  private static final class Factory extends DefaultMustacheFactory {
    Factory(ThemeFiles files) {
      super(name -> files.text(name).map(StringReader::new).orElse(null));
      setObjectHandler(new ViewHandler());
    }

    @Override
    public String resolvePartialPath(String folder, String name, String extension) {
      return Template.fileOfPartial(name);
    }

    @Override
    public void encode(String value, Writer writer) {
      try {
        writer.write(Markup.escape(value));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  /** Unlike a StringWriter, takes no lock and copies each piece only once. */
  private static final class Text extends Writer {
    private final List<String> pieces = new ArrayList<>(256);

    @Override
    public void write(String piece) {
      pieces.add(piece);
    }

    @Override
    public void write(char[] chars, int offset, int length) {
      pieces.add(new String(chars, offset, length));
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}

    @Override
    public String toString() {
      return String.join("", pieces);
    }
  }
}
