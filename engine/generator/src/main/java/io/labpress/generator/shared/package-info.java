/**
 * What every step uses: problems and their places, safe text and number formats, the blog's
 * folders, caches, and the type of a site's file. It depends on no step, and writes only caches.
 */
package io.labpress.generator.shared;
