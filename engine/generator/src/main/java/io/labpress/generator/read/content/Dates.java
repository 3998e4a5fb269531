package io.labpress.generator.read.content;

import io.labpress.generator.read.yaml.Yaml;
import java.text.Normalizer;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.nodes.Node;

/** Reads a date as the day that was typed, whatever time and zone may follow it. */
final class Dates {
  private static final Pattern YEAR_FIRST =
      Pattern.compile(
          "(\\d{4}) ?[-/.年] ?(\\d{1,2}) ?[-/.月] ?(\\d{1,2})(?: ?[日号])?"
              + "(?:(?:[Tt]|\\s+|(?<=日))\\d{1,2}:\\d\\d[\\d:.]*\\s*(?:[Zz]|UTC|GMT|[AaPp][Mm]|[+-][\\d:]+)?)?");

  private Dates() {}

  static Optional<LocalDate> read(Yaml yaml, Node node) {
    return yaml.converted(
        node, "a day of the calendar with the year first, such as 2027-01-04", Dates::parse);
  }

  private static Optional<LocalDate> parse(String typed) {
    Matcher date = YEAR_FIRST.matcher(Normalizer.normalize(typed, Normalizer.Form.NFKC));
    if (!date.matches()) {
      return Optional.empty();
    }
    try {
      return Optional.of(LocalDate.of(number(date, 1), number(date, 2), number(date, 3)));
    } catch (DateTimeException noSuchDay) {
      return Optional.empty();
    }
  }

  private static int number(Matcher date, int group) {
    return Integer.parseInt(date.group(group));
  }
}
