# The textbook layer on a frozen pretrained encoder, which knows the world: for any sentence. See docs/encoder.md.
# The first run downloads 990 MB, and needs the extra whatsit[encoder], which `make` installs.
data:
  pairs: 3000
  eval_pairs: 150
  written_share: 0.5
model:
  encoder: hub:google/flan-t5-base@7bcac572ce56db69c1ea7c8af255c5d7c9672fc2
  window: 0
  positions: false   # the encoder has its own
  width: 128
  sharpness: 4       # with more, a small weight on the noun is enough to name it
train:
  steps: 1500
  batch: 64
  lr: 1e-2
  weight_decay: 0.3
