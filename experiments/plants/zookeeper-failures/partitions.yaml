change: The follower is cut off in one direction only, so it still hears of every write.
refutes: Partitions.stale-read
file: blog/failures/CutOffFollower.java
replace: ensemble.isolate(follower)
with: ensemble.cut(follower, leader)
