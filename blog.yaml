title: {zh: 实验笔记, en: Lab notes}
motto:
  zh: 先测量，再下结论。这里的每个实测数字，都是构建网站时在真实服务器上跑出来的。
  en: Measure first, conclude later. Every measurement here was taken from real servers while this site was built.
url: https://example.org/labpress/
languages: [zh, en]
series:
  zookeeper-clients: {zh: ZooKeeper 客户端, en: ZooKeeper clients}
  zookeeper-internals: {zh: ZooKeeper 内部机制, en: ZooKeeper internals}
  zookeeper-failures: {zh: ZooKeeper 故障, en: ZooKeeper in trouble}
versions:
  Watchers: [org.apache.zookeeper:zookeeper:3.8.4]
