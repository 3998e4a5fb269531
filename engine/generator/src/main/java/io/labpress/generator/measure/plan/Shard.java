package io.labpress.generator.measure.plan;

import io.labpress.generator.check.citation.CitedExperiment;
import io.labpress.generator.shared.problem.Refusal;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** One machine's share of the experiments. Shares are numbered from 1. */
public record Shard(int number, int count) {
  private static final Pattern FORM = Pattern.compile("(\\d{1,6})\\s*/\\s*(\\d{1,6})");

  static Shard parse(String typed) {
    Matcher form = FORM.matcher(typed.strip());
    if (form.matches()) {
      var shard = new Shard(Integer.parseInt(form.group(1)), Integer.parseInt(form.group(2)));
      if (shard.number >= 1 && shard.number <= shard.count) {
        return shard;
      }
    }
    throw new Refusal(
        "-Dsite.shard=%s is not a share. Write I/N with I from 1 to N, as in -Dsite.shard=1/3."
            .formatted(typed));
  }

  /** Deals out by name alone: stored timings would balance better, but differ between machines. */
  public List<CitedExperiment> shareOf(List<CitedExperiment> citedExperiments) {
    List<CitedExperiment> sorted =
        citedExperiments.stream()
            .sorted(Comparator.comparing(CitedExperiment::experiment))
            .toList();
    return IntStream.range(0, sorted.size())
        .filter(index -> index % count == number - 1)
        .mapToObj(sorted::get)
        .toList();
  }

  @Override
  public String toString() {
    return number + "/" + count;
  }
}
