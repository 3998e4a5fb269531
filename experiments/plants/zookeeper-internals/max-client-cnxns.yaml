change: The limit is left at its default of 60, so nobody is refused.
refutes: RefusedClient.like-a-dead-server
file: blog/internals/RefusedClient.java
replace: '"maxClientCnxns", 5'
with: '"maxClientCnxns", 60'
