package io.labpress.generator.render.reference;

import io.labpress.generator.measure.result.Result;
import io.labpress.generator.shared.text.Inline;
import java.util.List;

/**
 * An experiment whose result an article shows.
 *
 * @param experiment the qualified class name
 * @param current false where the article is pinned and the result was not checked again
 * @param otherVersions results on further server versions
 */
public record CitedResult(
    String experiment,
    Result result,
    boolean current,
    List<Result> otherVersions,
    List<Finding> claims) {

  /** A claim in the article's language. */
  public record Finding(String name, Inline words, boolean held) {}

  public String simpleName() {
    return experiment.substring(experiment.lastIndexOf('.') + 1);
  }
}
