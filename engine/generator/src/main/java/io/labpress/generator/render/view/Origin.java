package io.labpress.generator.render.view;

/**
 * Where a measurement comes from.
 *
 * @param source the link to the experiment's page
 * @param result the link to the raw result
 * @param command what measures it again
 */
public record Origin(String name, String source, String result, String command) {}
