change: The parent is replaced when its child is deleted.
refutes: SequenceCounter.not-returned
file: blog/internals/SequenceCounter.java
replace: 'zk.delete(second, -1);'
with: 'org.apache.zookeeper.ZKUtil.deleteRecursive(zk, "/q"); zk.create("/q");'
