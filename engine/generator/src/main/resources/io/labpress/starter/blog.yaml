title: {zh: 实验笔记, en: Lab notes}
motto: {zh: 每个数字都是量出来的。, en: Every number here was measured.}
url: https://example.org/          # where the site will be published
languages: [zh, en]                # the first is the default
series:                            # a title for each folder of articles/
  notes: {zh: 笔记, en: Notes}
