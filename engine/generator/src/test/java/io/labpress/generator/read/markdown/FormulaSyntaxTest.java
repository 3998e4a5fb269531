package io.labpress.generator.read.markdown;

import static org.assertj.core.api.Assertions.assertThat;

import io.labpress.generator.shared.problem.Problems;
import io.labpress.generator.shared.text.SourceText;
import io.labpress.generator.shared.text.VisibleText;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FormulaSyntaxTest {
  private static Document parse(String markdown) {
    return MarkdownParser.parse(new SourceText("a.md", markdown), 0, new Problems()).orElseThrow();
  }

  private static List<Slot.Tex> formulas(String markdown) {
    return parse(markdown).slots().stream()
        .filter(Slot.Formula.class::isInstance)
        .map(slot -> ((Slot.Formula) slot).tex())
        .toList();
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '\0',
      textBlock =
          """
          $\\bar{x}_1 + \\bar{y}_{n}$ => \\bar{x}_1 + \\bar{y}_{n}
          共有$n$个，花了$5 => n
          所以$速度=路程/时间$。 => 速度=路程/时间
          ($a*b*c$) => a*b*c
          the $k$-th of **$5** => k
          $5 buys $2^{{A.b}}$ => 2^{{A.b}}
          $\\{a<b\\} \\$ [x](y)$ => \\{a<b\\} \\$ [x](y)
          $ \\alpha_1 $ => \\alpha_1
          $`\\sqrt{\\$4}`$ => \\sqrt{\\$4}
          that$\\frac12$of => \\frac12
          在 $[lo, hi]$ 内 => [lo, hi]
          <center>$a<b &amp; c$</center> => a<b & c
          so $$ a_1 $$ holds => a_1
          """)
  void findsAFormulaAmongWords(String markdown, String tex) {
    assertThat(formulas(markdown)).containsExactly(new Slot.Tex(tex, false));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "from $5 to $10",
        "$5-$10, $5/$6",
        "US$5 or 6$",
        "原价$5，现价$3",
        "5$和10$",
        "$5 or so, in US$.",
        "$HOME/$USER and $PATH:$HOME",
        "$PATH和$HOME",
        "${a}/${b} ${a}${b}",
        "$(pwd)/$(date) $(a)$(b)",
        "$?和$!",
        "$?/$!",
        "特殊变量 $@、$#、$?，$!",
        "$_GET、$_POST",
        "$.ajax；$.get",
        "“$@”、“$#”",
        "\"$@\" or \"$#\"",
        "以$开头，以$结尾",
        "$$ is the PID, so echo $$ too",
        "Outer$1$2",
        "$.ajax and $.get",
        "$ ls $",
        "$$",
        "$$$$"
      })
  void pricesAndVariablesStayProse(String prose) {
    assertThat(parse(prose).html().list())
        .singleElement()
        .extracting(VisibleText::of)
        .isEqualTo(prose);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "`$a$`",
        "\\$a\\$",
        "<code>$a$</code>",
        "$5 and `$`",
        "<table><tr><td>$5</td><td>6$</td></table>",
        "<pre>$a$</pre>",
        "```\n$$\na\n$$\n```",
        "    $$\n    a\n    $$"
      })
  void codeAndEscapedDollarsAreNoFormulas(String markdown) {
    assertThat(formulas(markdown)).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "$$\na\n=\n- b\n$$",
        "text\n$$\na\n=\n- b\n$$\ntext",
        "$$a\n=\n- b$$",
        "> $$\n> a\n> =\n> - b\n> $$",
        "1. x\n   $$\n   a\n   =\n   - b\n   $$",
        "$$\n\na\n=\n- b\n\n$$",
        "<div>\n$$\na\n=\n- b\n$$\n</div>",
        "```math\na\n=\n- b\n```"
      })
  void markdownIsOffBetweenLinesOfDollars(String markdown) {
    assertThat(formulas(markdown + "\n\n$$c$$"))
        .containsExactly(new Slot.Tex("a\n=\n- b", true), new Slot.Tex("c", true));
  }

  @Test
  void aFormulaMayOpenAtTheEndOfALineOfText() {
    assertThat(formulas("so $$\na\n$$\nand\n$$\nb\n$$"))
        .containsExactly(new Slot.Tex("a", true), new Slot.Tex("b", true));
  }

  @Test
  void aCellAndAHeadingMayHoldOne() {
    assertThat(formulas("|a|\n|-|\n|$\\|x\\|$|")).containsExactly(new Slot.Tex("|x|", false));
    assertThat(parse("## In $O(n)$").headings().get(0).anchor()).isEqualTo("in-on");
  }
}
