change: Curator gives a session up after a tenth of its timeout, so LOST comes in time.
refutes: CutOffHolder.lost-is-too-late
file: blog/failures/Contender.java
replace: .sessionTimeoutMs(6000)
with: .sessionTimeoutMs(6000).simulatedSessionExpirationPercent(10)
