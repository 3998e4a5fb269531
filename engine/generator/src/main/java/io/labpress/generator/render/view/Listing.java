package io.labpress.generator.render.view;

import java.util.List;
import java.util.Optional;

/**
 * One page of the index, of a tag or of a series.
 *
 * @param count how many articles all its pages hold, in words
 * @param allSeries filled on the first page of the index
 */
public record Listing(
    String heading,
    String count,
    boolean first,
    List<Card> cards,
    List<Topic> allSeries,
    Optional<Pager> pager) {

  /** A series or a tag, with the number of its articles. */
  public record Topic(String text, String href, int count) {}

  /** The links to the neighbouring pages are empty at either end. */
  public record Pager(String position, String newer, String older, List<PageLink> numbers) {}

  /** The first page, the last, or one near the current. Pages may be left out before it. */
  public record PageLink(int number, String href, boolean current, boolean afterGap) {}

  /** The page of all tags. */
  public record Tags(List<Topic> allTags) {}
}
