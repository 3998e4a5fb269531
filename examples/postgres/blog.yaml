title: {en: PostgreSQL notes, zh: PostgreSQL 笔记}
motto: {en: "What a real server promises, and what it does.", zh: 真实的服务器承诺了什么，又做到了什么。}
url: https://example.org/postgres/
languages: [en, zh]
series:
  transactions: {en: Transactions, zh: 事务}
