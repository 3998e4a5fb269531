change: The server keeps its watches in WatchManagerOptimized.
refutes: ConnectionMemory.shared-watch
file: blog/internals/ConnectionMemory.java
replace: '.set("maxClientCnxns", 0)'
with: '.set("maxClientCnxns", 0).jvmFlag("-Dzookeeper.watchManagerName=org.apache.zookeeper.server.watch.WatchManagerOptimized")'
