/** For experiments: ZooKeeper servers, ensembles and clients. Start at ZkServer. */
package io.labpress.zookeeper;
