package io.labpress.lab.record;

import java.io.Serializable;

/** What an experiment recorded under one name. Its kind decides how a page shows it. */
public sealed interface Recording extends Serializable
    permits Value, Output, Claim, Table, Chart, Steps {
  <R> R accept(Visitor<R> visitor);

  /** Has a method for each kind, so the compiler names every place that lacks a new one. */
  interface Visitor<R> {
    R value(Value value);

    R output(Output output);

    R claim(Claim claim);

    R table(Table table);

    R chart(Chart chart);

    R steps(Steps steps);
  }
}
