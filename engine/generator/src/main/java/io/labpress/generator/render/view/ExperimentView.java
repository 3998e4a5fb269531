package io.labpress.generator.render.view;

import java.util.List;

/**
 * An experiment's own page.
 *
 * @param outdated whether the source has changed, or may have, since the result was measured
 * @param helpers the blog's other source files that it uses
 */
public record ExperimentView(
    Origin origin,
    String file,
    String sourceHtml,
    boolean outdated,
    List<Helper> helpers,
    List<Card> citedBy) {

  /** A highlighted source file. */
  public record Helper(String file, String sourceHtml) {}
}
