title: Notes
url: https://example.org/
languages: [en]
