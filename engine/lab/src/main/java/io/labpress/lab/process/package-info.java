/** For experiments and adapters: servers and clients as processes, and their faults. */
package io.labpress.lab.process;
