# The textbook layer on a frozen pretrained encoder, which knows the world: for any sentence. See docs/encoder.md.
# The first run downloads 740 MB, and needs the extra whatsit[encoder], which `make` installs.
data:
  pairs: 1500
  eval_pairs: 150
  written_share: 0.75
  written_rows: 9000
model:
  encoder: hub:cross-encoder/nli-deberta-v3-base@6c749ce3425cd33b46d187e45b92bbf96ee12ec7
  encoder_layer: 10  # of 12; the last two are taken up with the encoder's own task
  window: 0
  positions: false   # the encoder has its own
  width: 256
  sharpness: 8       # with more, a small weight on the noun is enough to name it
train:
  steps: 1500
  batch: 64
  lr: 1e-2
  weight_decay: 0.1
