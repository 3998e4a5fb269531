change: Each znode holds 600 bytes, which outweigh its bookkeeping.
refutes: DataTreeMemory.overhead-exceeds-data
file: blog/internals/DataTreeMemory.java
replace: 'new byte[200]'
with: 'new byte[600]'
