package io.labpress.generator.shared.text;

import static org.assertj.core.api.Assertions.assertThat;

import io.labpress.lab.record.Unit;
import java.math.BigDecimal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormatTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          6700000000 | NANOSECONDS | 6.7 s
          51234567 | NANOSECONDS | 51 ms
          1234567 | NANOSECONDS | 1.2 ms
          999700000 | NANOSECONDS | 1.0 s
          340000 | NANOSECONDS | 340 µs
          0 | NANOSECONDS | 0 ms
          150000000000 | NANOSECONDS | 150 s
          600000000000 | NANOSECONDS | 10 min
          113770496 | BYTES | 108.5 MiB
          520.4 | BYTES | 520 B
          200000 | NONE | 200,000
          -1 | NONE | -1
          0.004567 | NONE | 0.0046
          73.5 | PERCENT | 73.5%
          99.996 | PERCENT | 99.996%
          12345.6 | PER_SECOND | 12,346/s
          3.14 | RATIO | 3.1×
          """)
  void choosesUnitAndPrecision(BigDecimal amount, Unit unit, String shown) {
    assertThat(Format.AUTOMATIC.quantity(amount, unit)).isEqualTo(shown);
  }

  @ParameterizedTest
  @CsvSource({
    "2300000000, 7900000000, 2.3–7.9 s",
    "800000000, 1200000000, 0.80–1.2 s",
    "3000000, 7900000000, 3.0 ms–7.9 s",
    "51100000, 51200000, 51 ms"
  })
  void writesRanges(BigDecimal min, BigDecimal max, String shown) {
    assertThat(Format.AUTOMATIC.range(min, max, Unit.NANOSECONDS)).isEqualTo(shown);
  }

  @Test
  void dropsTerminalCodesAndShowsControlCharacters() {
    assertThat(Markup.escape("\033[1;31m<red>\033[0m\033]0;title\007\r\n\0\uD800"))
        .isEqualTo("&lt;red&gt;\n␀\uFFFD");
  }
}
