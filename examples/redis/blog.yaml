title: {en: Redis notes, zh: Redis 笔记}
motto: {en: What a real server does when it is killed., zh: 杀掉一台真实的服务器，看看会发生什么。}
url: https://example.org/redis/
languages: [en, zh]
series:
  durability: {en: Durability, zh: 持久性}
