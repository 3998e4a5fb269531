/**
 * The preview, in place of step 5. In: saves in the blog's folder. Out: pages from memory, on
 * loopback. It never writes {@code site/}.
 */
package io.labpress.generator.serve;
