change: The asynchronous writer waits for every reply before it sends again.
refutes: AsyncThroughput.pipelining-wins
file: blog/clients/AsyncThroughput.java
replace: 'room.acquire();'
with: 'room.acquire(window); room.release(window - 1);'
