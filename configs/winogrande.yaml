# word-vectors, also trained on human-written sentences: WinoGrande (Sakaguchi et al. 2019, CC-BY).
# With no network: --set data.extra=[train_l.jsonl]
data:
  extra: ["hub:allenai/winogrande:winogrande_l"]
  extra_share: 0.15
model:
  vectors: hub:openai-community/gpt2@607a30d783dfa663caf39e06633721c8d4cfcd7e
  width: 64
  sharpness: 4
train:
  steps: 5000
  lr: 2e-2
  hide_extra: 0.15
