package io.labpress.lab.record;

import java.io.Serializable;
import java.util.List;

/**
 * Values in named rows and columns.
 *
 * @param columns label keys, which also name the columns in references
 */
public record Table(List<String> columns, List<Row> rows) implements Recording {
  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.table(this);
  }

  /**
   * One row, with a cell for each column.
   *
   * @param key names the row in references
   * @param heading what readers see in front of the cells
   */
  public record Row(String key, Value heading, List<Value> cells) implements Serializable {}
}
