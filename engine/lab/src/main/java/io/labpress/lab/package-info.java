/** For experiments: what they record with, wait with and repeat trials in. Start at Lab. */
package io.labpress.lab;
