change: The one-shot watcher reads without watching again.
refutes: OneShotWatchers.ends-on-last
file: blog/internals/OneShotWatchers.java
replace: 'reader.getData(path, this, null)'
with: 'reader.getData(path, false, null)'
