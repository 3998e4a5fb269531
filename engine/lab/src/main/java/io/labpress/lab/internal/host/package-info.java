/** Engine only: this machine's processes, ports, folders and names. */
package io.labpress.lab.internal.host;
