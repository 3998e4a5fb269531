/** For experiments: a server's answers to four-letter commands. */
package io.labpress.zookeeper.status;
