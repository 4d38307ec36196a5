# The same demo for 它. A language is only a folder under data/: see docs/languages.md.
data:
  language: ../data/chinese
  written_share: 0.2
train:
  steps: 4400   # the grammar has many rare words
  swap_nouns: 0.25
