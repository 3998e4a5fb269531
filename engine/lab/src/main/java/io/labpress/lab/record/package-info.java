/** What a run recorded, as plain data. The lab makes it; tests and the generator read it. */
package io.labpress.lab.record;
