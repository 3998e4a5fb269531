package io.labpress.generator.read.code;

import io.labpress.generator.shared.problem.Problems;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Finds a method or a whole program in a snippet. The compiler's errors would not name that cause,
 * and a {@code main} that nothing calls would pass in silence.
 */
public final class SnippetMistakes {
  private static final Pattern MEMBER =
      Pattern.compile(
          " (public|protected|private|static) "
              + "| (?!new |record )\\S*[\\w>\\]] (?!(if|for|while|switch|synchronized|try|catch) )"
              + "\\w+ \\( \\) (\\{|throws) ");

  private SnippetMistakes() {}

  public static void report(List<Snippet> chain, Problems problems) {
    for (Snippet snippet : chain) {
      if (snippet.expectation() == Snippet.Expectation.DOES_NOT_COMPILE) {
        continue;
      }
      List<Token> tokens = tokensOf(snippet);
      if (MEMBER.matcher(outermost(tokens)).find()) {
        problems.error(
            snippet.fence(),
            "A snippet is the body of a method, so it declares no methods, and nothing public,"
                + " private or static. Write the statements alone, and put a method into a class.");
      } else if (declaresMain(tokens) && mentionsOfMain(chain) == 1) {
        problems.error(
            snippet.fence(),
            "A snippet is the body of a method, so nothing calls this main. Write its statements"
                + " alone, or call it.");
      }
    }
  }

  private static boolean declaresMain(List<Token> tokens) {
    List<String> words = tokens.stream().map(Token::text).toList();
    return Collections.indexOfSubList(words, List.of("void", "main", "(")) >= 0;
  }

  private static long mentionsOfMain(List<Snippet> chain) {
    return chain.stream()
        .flatMap(snippet -> tokensOf(snippet).stream())
        .filter(token -> token.is("main"))
        .count();
  }

  /** The code between spaces, without literals and without what parentheses and braces hold. */
  private static String outermost(List<Token> tokens) {
    var code = new StringBuilder(" ");
    int depth = 0;
    for (Token token : tokens) {
      depth -= token.is(")") || token.is("}") ? 1 : 0;
      if (depth == 0 && token.kind() != Token.Kind.LITERAL) {
        code.append(token.text()).append(' ');
      }
      depth += token.is("(") || token.is("{") ? 1 : 0;
    }
    return code.toString();
  }

  private static List<Token> tokensOf(Snippet snippet) {
    return Lexer.tokensOf(
        snippet.statements().stream().map(Snippet.Line::text).collect(Collectors.joining("\n")));
  }
}
