change: The reader sets a persistent watch in place of a one-shot watch.
refutes: Watchers.fires-once
file: blog/internals/Watchers.java
replace: 'reader.getData("/config", true, null);'
with: 'reader.addWatch("/config", org.apache.zookeeper.AddWatchMode.PERSISTENT);'
