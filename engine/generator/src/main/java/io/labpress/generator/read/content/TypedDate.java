package io.labpress.generator.read.content;

import io.labpress.generator.read.yaml.Yaml;
import java.text.Normalizer;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.nodes.Node;

/**
 * A date of the front matter.
 *
 * @param day as typed, whatever time and zone follow it
 * @param time in seconds from that day's midnight in UTC, which serves where no zone is typed
 */
record TypedDate(LocalDate day, Optional<Integer> time) {
  private static final Pattern YEAR_FIRST =
      Pattern.compile(
          "(?<year>\\d{4}) ?[-/.年] ?(?<month>\\d{1,2}) ?[-/.月] ?(?<day>\\d{1,2})(?: ?[日号])?"
              + "(?:(?:[Tt]|\\s+|(?<=日))(?<hour>\\d{1,2}):(?<minute>\\d\\d)(?::(?<second>\\d\\d?))?[\\d:.]*"
              + "\\s*(?:[Zz]|UTC|GMT|(?<half>[AaPp])[Mm])?"
              + "\\s*(?:(?<sign>[+-])(?<zoneHour>\\d\\d?):?(?<zoneMinute>\\d\\d)?(?::\\d\\d)?)?)?");

  static Optional<TypedDate> read(Yaml yaml, Node node) {
    return yaml.converted(
        node, "a day of the calendar with the year first, such as 2027-01-04", TypedDate::parse);
  }

  private static Optional<TypedDate> parse(String typed) {
    Matcher date = YEAR_FIRST.matcher(Normalizer.normalize(typed, Normalizer.Form.NFKC));
    if (!date.matches()) {
      return Optional.empty();
    }
    try {
      var day = LocalDate.of(number(date, "year"), number(date, "month"), number(date, "day"));
      return Optional.of(
          new TypedDate(
              day, date.group("hour") == null ? Optional.empty() : Optional.of(timeOf(date))));
    } catch (DateTimeException noSuchDay) {
      return Optional.empty();
    }
  }

  private static int timeOf(Matcher date) {
    int hour = number(date, "hour");
    if (date.group("half") != null) {
      hour = hour % 12 + (date.group("half").equalsIgnoreCase("p") ? 12 : 0);
    }
    int zone = number(date, "zoneHour") * 60 + number(date, "zoneMinute");
    int minutes =
        hour * 60 + number(date, "minute") + ("-".equals(date.group("sign")) ? zone : -zone);
    return minutes * 60 + number(date, "second");
  }

  private static int number(Matcher date, String group) {
    return date.group(group) == null ? 0 : Integer.parseInt(date.group(group));
  }
}
