# The layer as textbooks draw it. Its attention cannot flip: see docs/how-it-works.md.
model:
  window: 0
  heads: 1
  sharpness: 10   # it has to mix several words to answer, so its cosines stay small
