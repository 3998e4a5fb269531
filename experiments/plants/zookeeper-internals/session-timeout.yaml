change: The server grants sessions of 3 s where 6 s were asked for.
refutes: ShortFreeze.short-unnoticed
file: blog/internals/ShortFreeze.java
replace: 'ZkServer.start(lab)'
with: 'ZkServer.start(lab, io.labpress.zookeeper.ZkConfig.defaults().set("tickTime", 150))'
