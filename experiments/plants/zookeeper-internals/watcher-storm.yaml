change: Only one client watches, as in a lock's queue.
refutes: WatcherStorm.crowd-is-slower
file: blog/internals/WatcherStorm.java
replace: 'clients.subList(0, size)'
with: 'clients.subList(0, 1)'
