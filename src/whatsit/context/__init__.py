"""What mixes the cue into the query and the keys, before the attention layer. One file for each way."""
