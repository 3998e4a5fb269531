change: Every client has a higher limit, so whatever can be written can be read.
refutes: LargeRequests.written-but-unreadable
file: blog/failures/LargeRequests.java
replace: ZKClientConfig roomy = new ZKClientConfig();
with: System.setProperty("jute.maxbuffer", "4000000"); ZKClientConfig roomy = new ZKClientConfig();
