/** Engine only: starting, watching and ending an experiment's JVM. */
package io.labpress.lab.internal.run;
