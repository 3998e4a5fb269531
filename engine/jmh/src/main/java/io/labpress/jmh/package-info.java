/** For experiments: JMH benchmarks as tables, charts and samples. Start at Jmh. */
package io.labpress.jmh;
