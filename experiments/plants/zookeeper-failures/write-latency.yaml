change: The second follower is an observer, so the slow one is needed for a majority.
refutes: SlowMembers.one-is-free
file: blog/failures/SlowMembers.java
replace: List.of(voter, voter, voter,
with: List.of(voter, voter, voter.set("peerType", "observer"),
