package io.labpress.generator.shared.problem;

import java.util.Comparator;

/**
 * A place in a file that an author wrote.
 *
 * @param file relative to the blog, with forward slashes
 * @param line from 1; 0 stands for the file as a whole
 * @param column from 1, in chars of the source line
 */
public record Location(String file, int line, int column, String sourceLine)
    implements Comparable<Location> {
  private static final Comparator<Location> READING_ORDER =
      Comparator.comparing(Location::file)
          .thenComparingInt(Location::line)
          .thenComparingInt(Location::column);

  public static Location wholeFile(String file) {
    return new Location(file, 0, 0, "");
  }

  @Override
  public int compareTo(Location other) {
    return READING_ORDER.compare(this, other);
  }

  @Override
  public String toString() {
    return line == 0 ? file : file + ":" + line + ":" + column;
  }
}
