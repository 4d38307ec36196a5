"""A deep model's context: a frozen pretrained encoder has already mixed the whole sentence into every word.

    h_j = the encoder's hidden state for word j, at one of its layers
    x_j = W (h_j - mean) / spread                  only W is trained

So "it" has read "tired" before our layer sees it, and the plain context is enough for the attention to flip. That is
why the famous picture comes from deep in a model. encoder/ has the plumbing: downloading, and keeping states on disk.

Shapes: B sentences, L words, P pieces, E the encoder's width, D our layer's.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor, nn

DROPOUT = 0.2  # there are few training sentences, and without this the layer learns them by heart


class Passage(NamedTuple):
    text: str
    spans: tuple[tuple[int, int], ...]  # where each word starts and ends


@torch.no_grad()
def hidden_states(encoder: nn.Module, tokenizer: Any, passages: Sequence[Passage], layers: list[int]) -> list[Tensor]:
    """For each passage (layers, L, E). An encoder cuts words into pieces, and a word gets the mean of their states."""
    pieces = tokenizer([p.text for p in passages], padding=True, return_offsets_mapping=True, return_tensors="pt")
    output = encoder(input_ids=pieces.input_ids, attention_mask=pieces.attention_mask, output_hidden_states=True)
    states = torch.stack([output.hidden_states[layer] for layer in layers], 1).float()  # (B, layers, P, E)
    states = F.rms_norm(states, states.shape[-1:])  # in some encoders they grow a thousandfold from layer to layer

    of_words = []
    for passage, offsets, of_pieces in zip(passages, pieces.offset_mapping, states, strict=True):
        spans = torch.tensor(passage.spans)
        overlap = (offsets[:, 0] < spans[:, 1:]) & (offsets[:, 1] > spans[:, :1])  # (L, P)
        with torch.autocast("cpu", enabled=False):
            of_words.append(F.normalize(overlap.float(), p=1, dim=1) @ of_pieces)
    return of_words


class FromEncoder(nn.Module):
    """Takes the place of the table of word vectors: from hidden states (B, L, E) to x (B, L, D)."""

    def __init__(self, mean_and_spread: Tensor, width: int):
        super().__init__()
        self.weight = nn.Parameter(mean_and_spread, requires_grad=False)  # (2, E), over the training words
        self.project = nn.Linear(mean_and_spread.shape[1], width, bias=False)

    def forward(self, states: Tensor) -> Tensor:
        mean, spread = self.weight
        standard = (states - mean) / spread  # or else a few huge numbers would drown the rest
        if self.training:  # the words of a sentence lose the same numbers, which takes far fewer random ones
            standard = standard * F.dropout(torch.ones(len(states), 1, len(mean)), DROPOUT).to(states.device)
        x: Tensor = self.project(standard)
        return x * states.any(-1, keepdim=True)  # padding stays 0
