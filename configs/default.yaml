# Every setting. Other configs list only what differs from this file. Paths are relative to the file.
seed: 0                       # for the starting weights and the order of training

data:
  language: ../data/english   # a folder with language.yaml and grammar/
  seed: 0                     # for drawing sentences; apart from `seed`, so that runs share their test sets
  pairs: 150000               # generated pairs to train on
  eval_pairs: 1000            # pairs in each generated evaluation split
  written_share: 0.25         # the share of the steps that train on the language's written.jsonl, at most
  written_rows: null          # train on only this many of its first rows; null takes all
  extra: []                   # more training data: sentence files, or hub:NAME:SUBSET@REVISION
  extra_share: 0.3            # the share of the steps that train on the extra data, at most

model:
  width: 32                   # numbers in a word's vector
  heads: 1                    # must divide the width
  window: 14                  # words on each side that a query or key takes in; 0 is the textbook layer
  gates: 4                    # each lets a word such as "not" reverse the query; 0 leaves the window a plain sum
  layers: 1                   # 2 puts a plain self-attention layer in front; needs window 0
  first_heads: 4              # the heads of that layer in front
  scale: true                 # divide q·k by sqrt(d_k)
  positions: true             # tell each word how far it stands from the pronoun
  causal: false               # true hides later words from everything, the window included
  sharpness: 4.5              # multiplies the cosine between the output and each word, before the softmax
  vectors: null               # frozen pretrained word vectors: hub:NAME@REVISION or a folder; null learns them
  encoder: null               # a frozen pretrained encoder in front: hub:NAME@REVISION or a folder; see encoder.yaml
  encoder_layer: null         # whose hidden states our layer reads: 0 is before the encoder's first layer, null its last

train:
  steps: 3700                 # updates of the weights
  lr: 3e-2                    # the highest learning rate
  batch: 320                  # sentences in each step
  weight_decay: 0.03          # pulls unused weights towards 0
  swap_nouns: 0.35            # the share of sentences whose nouns become unknown, which teaches it to copy
  hide_words: 0.01            # the same for any other word
  hide_cues: 0.03             # the same for cues, which teaches it to be unsure
  hide_extra: 0.03            # replaces hide_words in written and extra data; raise it if they are learned by heart
  shuffle_labels: false       # a control: with random answers it should score as chance does
  checks: 24                  # how often validation is scored and the history recorded
  stop_at: null               # stop at this validation pair accuracy, such as 0.98; null runs every step
  device: cpu                 # cpu, cuda or mps

report:
  mistakes: 5                 # how many of the worst `eval --full` lists
  figures: png                # what `eval` draws: png, svg, pdf or none
