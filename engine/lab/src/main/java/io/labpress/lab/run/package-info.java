/** For experiments: running one in an IDE or a unit test. */
package io.labpress.lab.run;
