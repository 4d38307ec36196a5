# The same layer on GPT-2's frozen input vectors, so that it knows words that the grammar lacks.
# The first run downloads 550 MB. With no network, point `vectors` at a folder that holds GPT-2's
# tokenizer.json and model.safetensors.
model:
  vectors: hub:openai-community/gpt2@607a30d783dfa663caf39e06633721c8d4cfcd7e
  width: 64
  sharpness: 4
train:
  lr: 2e-2
