# The same demo for 它. A language is only a folder under data/: see docs/languages.md.
data:
  language: ../data/chinese
  written_share: 0.2
model:
  width: 64
  sharpness: 5.5
train:                  # the grammar has many rare words, which smaller steps teach better
  steps: 2700
  batch: 256
  lr: 2e-2
  weight_decay: 0.05
  swap_nouns: 0.25
