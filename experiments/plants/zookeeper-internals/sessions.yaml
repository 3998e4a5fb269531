change: The server grants no session longer than 10 s, so the long sessions ping sooner.
refutes: SessionPings.every-third
file: blog/internals/SessionPings.java
replace: 'ZkServer.start(lab)'
with: 'ZkServer.start(lab, io.labpress.zookeeper.ZkConfig.defaults().set("maxSessionTimeout", 10_000))'
