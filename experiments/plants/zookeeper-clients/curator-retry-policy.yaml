change: The new clients that should know three addresses get only one.
refutes: RetryLap.sleeps-count-fresh
file: blog/clients/RetryLap.java
replace: 'fresh(lab, three, 500)'
with: 'fresh(lab, one, 500)'
