/** For the author of a server adapter: ports, folders, processes and the tools section. */
package io.labpress.lab.adapter;
