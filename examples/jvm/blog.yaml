title: {en: JVM notes, zh: JVM 笔记}
motto: {en: What the machine under the language does., zh: 语言之下，虚拟机在做什么。}
url: https://example.org/jvm/
languages: [en, zh]
series:
  memory: {en: Memory, zh: 内存}
variants:
  Footprint:
    serial: -XX:+UseSerialGC
    zgc: -XX:+UseZGC
    jdk25: {jdk: 25}
    compact: {jdk: 25, flags: -XX:+UseCompactObjectHeaders}
