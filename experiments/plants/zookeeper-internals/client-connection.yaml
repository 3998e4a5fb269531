change: Half of the clients are given the leader's address alone.
refutes: ClientConnection.spread
file: blog/internals/ClientConnection.java
replace: 'ensemble.connectMany(CLIENTS);'
with: 'new java.util.ArrayList<>(ensemble.connectMany(CLIENTS / 2)); clients.addAll(ensemble.leader().connectMany(CLIENTS / 2));'
