/** For experiments and adapters: clients that repeat an operation, and what came of each. */
package io.labpress.lab.workload;
