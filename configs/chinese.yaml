# The same demo for 它. A language is only a folder under data/: see docs/languages.md.
data:
  language: ../data/chinese
  pairs: 70000
train:
  steps: 1100
