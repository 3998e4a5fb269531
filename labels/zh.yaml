# Words for keys that many experiments record. An article's own `labels` come first.
client: 客户端
server: 服务端
observer: 旁观的客户端

# The fields of observed servers, clients and znodes.
mode: 角色
no-answer: 未提供服务
zxid: 最新 zxid
connections: 连接数
state: 连接状态
session: 会话 ID
version: 数据版本
numChildren: 子节点数
ephemeralOwner: "`ephemeralOwner`"
