change: The owners close their sessions where they should be killed.
refutes: EphemeralKill.not-before-timeout
file: blog/internals/EphemeralKill.java
replace: 'owners.get(i).kill();'
with: 'owners.get(i).close();'
