package io.labpress.generator.site;

import java.nio.file.Path;
import java.util.function.Supplier;

/**
 * One file of the site. The publisher makes them all, in parallel; the preview only those asked
 * for.
 */
public sealed interface SiteFile {
  /** Where it goes: relative to the site's root, with forward slashes, not percent-encoded. */
  String address();

  /** Made on demand, from any thread. The same inputs give the same bytes. */
  record Rendered(String address, Supplier<byte[]> content) implements SiteFile {}

  /** An author's file, published as it is. */
  record Copied(String address, Path source) implements SiteFile {}
}
