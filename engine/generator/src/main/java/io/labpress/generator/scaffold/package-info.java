/**
 * Writes an author's first files. In: the command line. Out: a starter blog or a new article. It
 * overwrites nothing.
 */
package io.labpress.generator.scaffold;
