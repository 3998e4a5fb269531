package io.labpress.lab.record;

import java.io.Serializable;

/** What an experiment recorded under one name. Its kind decides how a page shows it. */
public sealed interface Recording extends Serializable
    permits Value, RecordedFile, Output, Claim, Table, Chart, TimelineChart, Steps {
  /** Calls the visitor's method for this kind. */
  <R> R accept(Visitor<R> visitor);

  /** Has a method for each kind, so the compiler names every place that lacks a new one. */
  interface Visitor<R> {
    /** A number, a text, a word or a sample. */
    R value(Value value);

    /** A section of the output. */
    R output(Output output);

    /** A picture, a log or another file. */
    R file(RecordedFile file);

    /** A finding that the build checks. */
    R claim(Claim claim);

    /** Values in rows and columns. */
    R table(Table table);

    /** Points to draw. */
    R chart(Chart chart);

    /** Lanes over time, with the faults. */
    R timeline(TimelineChart chart);

    /** A step demo. */
    R steps(Steps steps);
  }
}
