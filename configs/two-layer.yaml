# How a Transformer does it: no window and no gate, but a plain self-attention layer in front.
# In layer 1 "it" reads "tired"; in layer 2 it finds "animal".
model:
  window: 0
  layers: 2
  width: 64   # the first layer shares it among four heads
train:
  steps: 5800
  batch: 160
  lr: 1.2e-2
  weight_decay: 0.01
