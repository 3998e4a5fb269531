# Words for keys that many experiments record. An article's own `labels` come first.
client: Client
server: Server
observer: Observing client

# The fields of observed servers, clients and znodes.
mode: Mode
no-answer: not serving
zxid: Latest zxid
connections: Connections
state: Connection state
session: Session id
version: Data version
numChildren: Children
ephemeralOwner: "`ephemeralOwner`"
