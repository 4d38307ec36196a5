# The textbook layer with eight heads. Its answers get better, but no head's attention can flip.
model:
  window: 0
  heads: 8
