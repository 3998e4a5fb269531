package io.labpress.lab.internal.session;

import io.labpress.lab.LabException;
import io.labpress.lab.internal.host.ClassLogs;
import io.labpress.lab.record.Output;
import java.io.IOException;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/**
 * Gives each snippet of a generated experiment a section of the output. Snippets share their local
 * variables, so they cannot be the tasks of {@code lab.section}.
 */
public final class SnippetOutput {
  private final Session session = Session.current().orElseThrow();
  private final List<String> ended = new ArrayList<>();
  private int start;
  private boolean thrown;

  /** All sections exist from the start, since a snippet may return early. */
  public SnippetOutput(int snippets) {
    for (int i = 0; i < snippets; i++) {
      int index = i;
      session
          .notebook()
          .add(sectionName(i), () -> new Output(session.scrubber().scrubRecorded(textOf(index))));
    }
  }

  public static String sectionName(int index) {
    return "snippet-" + (index + 1);
  }

  /** Ends one snippet's section and begins the next. */
  public void next() {
    ended.add(session.root().printedSince(start));
    start = session.root().printedBytes();
  }

  public void threw(Throwable expected) {
    thrown = true;
    System.out.println(expected);
  }

  public void requireThrown() {
    if (!thrown) {
      throw new LabException("This snippet must throw, but it ran to its end.");
    }
    thrown = false;
  }

  /** Prints the errors of the run's own JDK, which is the one that the page names. */
  public void requireCompileError(String source) throws IOException {
    new ClassLogs(session.settings().scratch()).markIncomplete();
    var file =
        new SimpleJavaFileObject(URI.create("memory:/Snippet.java"), JavaFileObject.Kind.SOURCE) {
          @Override
          public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return source;
          }
        };
    var diagnostics = new DiagnosticCollector<JavaFileObject>();
    List<String> options = List.of("-proc:none", "-d", System.getProperty("java.io.tmpdir"));
    if (ToolProvider.getSystemJavaCompiler()
        .getTask(null, null, diagnostics, options, null, List.of(file))
        .call()) {
      throw new LabException("This snippet must not compile, but it does.");
    }
    diagnostics.getDiagnostics().stream()
        .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
        .forEach(error -> System.out.println("error: " + error.getMessage(Locale.ROOT)));
  }

  private String textOf(int index) {
    if (index < ended.size()) {
      return ended.get(index);
    }
    return index == ended.size() ? session.root().printedSince(start) : "";
  }
}
