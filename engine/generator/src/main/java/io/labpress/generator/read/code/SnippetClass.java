package io.labpress.generator.read.code;

import io.labpress.generator.shared.problem.Location;
import io.labpress.lab.internal.session.SnippetOutput;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.apache.commons.text.StringEscapeUtils;

/**
 * The experiment that is generated for a snippet and those that continue it.
 *
 * @param title the first line of code that the article shows of it
 * @param lines each with its place in the article; what was generated has the place of its fence
 */
public record SnippetClass(String simpleName, String title, List<Snippet.Line> lines) {
  /** That of a starter blog's classes, which so need no import. */
  static final String PACKAGE = "blog";

  private static final String UNNAMED = "Snippet_";
  private static final List<String> IMPORTED =
      List.of(
          "io.labpress.lab",
          "java.io",
          "java.math",
          "java.nio.file",
          "java.time",
          "java.util",
          "java.util.concurrent",
          "java.util.concurrent.atomic",
          "java.util.function",
          "java.util.regex",
          "java.util.stream");

  /** Without a name it is named after its tokens, so equal code is one experiment. */
  public static SnippetClass of(
      List<Snippet> chain, Optional<String> name, Optional<String> title) {
    String simpleName = name.orElseGet(() -> UNNAMED + digestOf(chain).substring(0, 10));
    return new SnippetClass(simpleName, title.orElse(simpleName), generate(chain, simpleName));
  }

  /** Whether a reference was made for a snippet that its author gave no name. */
  public static boolean isUnnamed(String reference) {
    return reference.startsWith(PACKAGE + "." + UNNAMED);
  }

  public String qualifiedName() {
    return PACKAGE + "." + simpleName;
  }

  /** The reference to the output of one snippet of the chain. */
  public String referenceTo(int index) {
    return qualifiedName() + "." + SnippetOutput.sectionName(index);
  }

  /** Its name is the same for every article that holds it. */
  SourceFile file() {
    return new SourceFile(
        "snippets/" + simpleName + ".java",
        textOf(lines),
        lines.stream().map(Snippet.Line::start).toList());
  }

  private static String digestOf(List<Snippet> chain) {
    return new SourceFile(UNNAMED + ".java", textOf(generate(chain, UNNAMED))).digest();
  }

  private static List<Snippet.Line> generate(List<Snippet> chain, String simpleName) {
    Location first = chain.get(0).fence();
    List<Snippet> compiled =
        chain.stream()
            .filter(each -> each.expectation() != Snippet.Expectation.DOES_NOT_COMPILE)
            .toList();
    List<Snippet.Line> lines = opening(compiled, simpleName, first);
    add(
        lines,
        first,
        "    var $output = new " + SnippetOutput.class.getName() + "(" + chain.size() + ");");
    for (int i = 0; i < chain.size(); i++) {
      Snippet snippet = chain.get(i);
      Location fence = snippet.fence();
      if (i > 0) {
        add(lines, fence, "    $output.next();");
      }
      switch (snippet.expectation()) {
        case RUNS -> lines.addAll(snippet.statements());
        case THROWS -> {
          add(lines, fence, "    try {");
          lines.addAll(snippet.statements());
          add(
              lines,
              fence,
              "    } catch (Throwable $thrown) {",
              "      $output.threw($thrown);",
              "    }");
          add(lines, fence, "    $output.requireThrown();");
        }
        case DOES_NOT_COMPILE -> {
          String source = StringEscapeUtils.escapeJava(alone(snippet, chain.subList(0, i)));
          add(lines, fence, "    $output.requireCompileError(\"" + source + "\");");
        }
      }
    }
    add(lines, chain.get(chain.size() - 1).fence(), "  }", "}");
    return List.copyOf(lines);
  }

  /** A class of the snippet after the declarations that it sees, without comments. */
  private static String alone(Snippet snippet, List<Snippet> before) {
    List<Snippet> parts = new ArrayList<>(before);
    parts.removeIf(each -> each.expectation() != Snippet.Expectation.RUNS);
    parts.add(snippet);
    List<Snippet.Line> lines = opening(parts, "Snippet", snippet.fence());
    parts.forEach(part -> lines.addAll(part.statements()));
    add(lines, snippet.fence(), "}}");
    return Lexer.withoutComments(textOf(lines));
  }

  private static List<Snippet.Line> opening(List<Snippet> parts, String name, Location fence) {
    List<Snippet.Line> lines = new ArrayList<>();
    add(lines, fence, "package " + PACKAGE + ";", "");
    IMPORTED.forEach(imported -> add(lines, fence, "import " + imported + ".*;"));
    parts.forEach(part -> lines.addAll(part.imports()));
    add(lines, fence, "", "class " + name + " implements io.labpress.lab.Experiment {");
    add(lines, fence, "  public void run(io.labpress.lab.Lab lab) throws Exception {");
    return lines;
  }

  private static void add(List<Snippet.Line> lines, Location fence, String... generated) {
    for (String text : generated) {
      lines.add(new Snippet.Line(text, fence));
    }
  }

  private static String textOf(List<Snippet.Line> lines) {
    return lines.stream().map(line -> line.text() + "\n").collect(Collectors.joining());
  }
}
