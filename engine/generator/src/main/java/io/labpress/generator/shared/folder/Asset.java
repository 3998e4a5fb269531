package io.labpress.generator.shared.folder;

import java.nio.file.Path;

/**
 * A file that {@link AuthorFiles} found.
 *
 * @param path under the folder that was listed, with forward slashes
 */
public record Asset(String path, Path source) {}
