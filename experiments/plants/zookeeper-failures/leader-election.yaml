change: syncLimit is two ticks, so a frozen leader is replaced long before 5 s have passed.
refutes: LeaderElection.freeze-waits
file: blog/failures/FailoverTrial.java
replace: Members.QUICK
with: Members.QUICK.set("syncLimit", 2)
