"""Sets key:FIRST up to key:LAST, one at a time. Usage: writer.py PORT FIRST LAST"""

import socket
import sys

port, first, last = map(int, sys.argv[1:])
acknowledged = 0
with socket.create_connection(("127.0.0.1", port)) as redis:
    replies = redis.makefile("rb")
    for number in range(first, last + 1):
        redis.sendall(f"SET key:{number} {number}\r\n".encode())
        acknowledged += replies.readline() == b"+OK\r\n"
print(f"key:{first} to key:{last}, acknowledged: {acknowledged}")
