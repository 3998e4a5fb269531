change: The server is restarted at once, without the long outage.
refutes: MassExpiry.all-expire
file: blog/internals/MassExpiry.java
replace: 'lab.sleep(FOUR_THIRDS);'
with: ''
