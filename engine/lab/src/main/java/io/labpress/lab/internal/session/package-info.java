/** Engine only: the state of one run, inside the experiment's JVM. */
package io.labpress.lab.internal.session;
