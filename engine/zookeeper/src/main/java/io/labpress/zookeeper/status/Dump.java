package io.labpress.zookeeper.status;

import java.time.Instant;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;

/**
 * The answer to {@code dump}.
 *
 * @param buckets the expiry queue, soonest first, empty buckets included; a follower has none
 * @param ephemerals the paths that each session owns, by session id
 */
public record Dump(List<Bucket> buckets, Map<Long, List<String>> ephemerals) {
  private static final Pattern BUCKET = Pattern.compile("\\d+ expire at (.+):");
  private static final Pattern OWNER = Pattern.compile("(0x[0-9a-f]+):");
  private static final DateTimeFormatter DATE =
      DateTimeFormatter.ofPattern("EEE MMM dd HH:mm:ss zzz yyyy", Locale.US);

  /**
   * Sessions that expire together unless the server hears from them first.
   *
   * @param expiresAt to the second, which is all that the server prints
   */
  public record Bucket(Instant expiresAt, List<Long> sessionIds) {}

  /** Reads the answer of a server that is serving. */
  public static Dump parse(String answer) {
    List<Bucket> buckets = new ArrayList<>();
    Map<Long, List<String>> ephemerals = new LinkedHashMap<>();
    List<String> lines =
        answer.lines().takeWhile(line -> !line.equals("Connections dump:")).toList();
    for (int i = 0; i < lines.size(); i++) {
      var bucket = BUCKET.matcher(lines.get(i));
      var owner = OWNER.matcher(lines.get(i));
      if (bucket.matches()) {
        Instant expiresAt = ZonedDateTime.parse(bucket.group(1), DATE).toInstant();
        buckets.add(
            new Bucket(
                expiresAt, indentedAfter(lines, i).stream().map(AnswerFields::parseHex).toList()));
      } else if (owner.matches()) {
        ephemerals.put(AnswerFields.parseHex(owner.group(1)), indentedAfter(lines, i));
      }
    }
    return new Dump(List.copyOf(buckets), Map.copyOf(ephemerals));
  }

  /** Every session in the expiry queue, soonest first. */
  public List<Long> sessionIds() {
    return buckets.stream().flatMap(bucket -> bucket.sessionIds().stream()).toList();
  }

  private static List<String> indentedAfter(List<String> lines, int heading) {
    return lines.subList(heading + 1, lines.size()).stream()
        .takeWhile(line -> line.startsWith("\t"))
        .map(line -> line.substring(1))
        .toList();
  }
}
