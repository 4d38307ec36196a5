"""One self-attention layer that names the word which a pronoun, such as "it", stands for.

    c   = context(x)                               x holds one vector for each word
    q   = Wq c_it     k_j = Wk c_j     v_j = Wv x_j
    z   = sum_j softmax_j(q . k_j / sqrt(d_k)) v_j
    score(word) = sharpness * cosine(Wo z, x_word)

In "The animal didn't cross the street because it was too tired", change the cue "tired" to "narrow", and the attention
should flip from the animal to the street. If c is just the word and its position, q and the nouns' keys never see the
cue, so it cannot. The context has to mix the cue in: context/ has each way to do so. A value is the word alone, so the
layer has to attend to a noun in order to name it.

Shapes: B sentences, L words, R rows (the words that ask), D width, H heads, K = d_k = D / H.
"""

import math
from typing import NamedTuple

import torch
from torch import Tensor, nn


def attention(
    q: Tensor, k: Tensor, v: Tensor, mask: Tensor, scale: bool = True, bias: Tensor | float = 0
) -> tuple[Tensor, Tensor, Tensor]:
    """The weighted sum of the values, its weights, and the scores behind them. `mask` is true where it may look."""
    d_k = q.shape[-1]
    scores = q @ k.mT  # (B, H, R, L): each query's dot product with each key
    if scale:
        scores = scores / math.sqrt(d_k)
    scores = scores + bias  # 0, except in the config two-layer, whose extra layer prefers some distances
    weights = scores.masked_fill(~mask, -torch.inf).softmax(-1)  # each row sums to 1
    return weights @ v, weights, scores


class LayerSteps(NamedTuple):
    q: Tensor  # (B, H, R, K)
    k: Tensor  # (B, H, L, K)
    v: Tensor  # (B, H, L, K)
    scores: Tensor  # (B, H, R, L)
    weights: Tensor  # (B, H, R, L): the attention
    output: Tensor  # (B, R, D)


class Layer(nn.Module):
    """Multi-head attention, as in the Transformer paper."""

    def __init__(self, width: int, heads: int, scale: bool):
        super().__init__()
        self.heads, self.scale = heads, scale
        self.Wq, self.Wk, self.Wv, self.Wo = (nn.Linear(width, width, bias=False) for _ in range(4))
        # These start out changing nothing, so from the first step, attending to a word is naming it.
        nn.init.eye_(self.Wv.weight)
        nn.init.eye_(self.Wo.weight)

    def forward(
        self, for_query: Tensor, for_keys: Tensor, for_values: Tensor, mask: Tensor, bias: Tensor | float = 0
    ) -> LayerSteps:
        q = self.split_heads(self.Wq(for_query))
        k = self.split_heads(self.Wk(for_keys))
        v = self.split_heads(self.Wv(for_values))
        z, weights, scores = attention(q, k, v, mask[:, None], self.scale, bias)  # all heads share the mask
        side_by_side = z.transpose(1, 2).flatten(2)  # (B, H, R, K) -> (B, R, D)
        return LayerSteps(q, k, v, scores, weights, self.Wo(side_by_side))

    def split_heads(self, x: Tensor) -> Tensor:
        return torch.unflatten(x, -1, (self.heads, -1)).transpose(1, 2)  # (B, L, D) -> (B, H, L, K)


class Steps(NamedTuple):
    """All that one forward pass worked out. Training, answers and pictures read their numbers from here."""

    x: Tensor  # (B, L, D)
    context: dict[str, Tensor]  # the context's own steps, by name
    layer: LayerSteps
    scores: Tensor  # (B, R, L): how well each row's output names each word; not the attention's scores


class Model(nn.Module):
    def __init__(self, embed: nn.Module, context: nn.Module, layer: Layer, sharpness: float, causal: bool):
        super().__init__()
        self.embed, self.context, self.layer = embed, context, layer
        self.sharpness = sharpness  # a cosine is at most 1, too little for a softmax to be sure of anything
        self.causal = causal  # hides later words, as in a model that writes text

    def forward(self, words: Tensor, real: Tensor, pronoun: Tensor, rows: Tensor | None = None) -> Steps:
        """`words` (B, L) are ids, and `real` is false where they only pad. `pronoun` (B,) has the pronoun's index.

        `rows` (B, R) has the index of each word that asks. The pronoun alone can answer, and is far less work.
        """
        if rows is None:
            rows = pronoun[:, None]
        mask = real[:, None].expand(-1, real.shape[1], -1)  # (B, L, L): may word i look at word j?
        if self.causal:
            mask = mask.tril()
        row_mask = mask.take_along_dim(rows[..., None], 1)  # (B, R, L): the rows of the words that ask

        x = self.embed(words)  # (B, L, D), and 0 at padding
        for_query, for_keys, context_steps = self.context(x, mask, pronoun, rows)  # (B, R, D) and (B, L, D)
        layer = self.layer(for_query, for_keys, x, row_mask)
        cosines = layer.output @ x.mT / (length(layer.output) * length(x).mT)  # (B, R, L)
        scores = (self.sharpness * cosines).masked_fill(~row_mask, -torch.inf)
        return Steps(x, context_steps, layer, scores)


def length(vectors: Tensor) -> Tensor:
    return ((vectors * vectors).sum(-1, keepdim=True) + 1e-12).sqrt()  # never quite 0, as it divides
