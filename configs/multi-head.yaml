# The textbook layer with eight heads. More heads do not help: no head's attention can flip.
model:
  window: 0
  heads: 8
