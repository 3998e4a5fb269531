/** Engine only: the classes that SLF4J and the server load by name. */
package io.labpress.zookeeper.internal;
