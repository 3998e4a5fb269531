package io.labpress.generator.read.content;

import java.nio.file.Path;

/**
 * A file that is published as it is.
 *
 * @param path under {@code articles/} or {@code static/}, with forward slashes
 */
public record Asset(String path, Path source) {}
