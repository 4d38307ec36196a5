# The config encoder on a larger encoder, which knows more and is slower. See docs/encoder.md.
# The first run downloads 3.1 GB, and needs the extra whatsit[encoder], which `make` installs.
data:
  pairs: 1500
  eval_pairs: 150
  written_share: 0.8
  written_rows: 18000
model:
  encoder: hub:google/flan-t5-large@0613663d0d48ea86ba8cb3d7a44f0f65dc596a2a
  window: 0
  positions: false   # the encoder has its own
  width: 256
  sharpness: 6       # with more, a small weight on the noun is enough to name it
train:
  steps: 2500
  batch: 64
  lr: 1e-2
  weight_decay: 0.1
