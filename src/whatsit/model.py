"""One self-attention layer that names the word which "it" stands for.

    near_a(i) = x_i + sum_j a_(j-i) * x_j         over the words j within `window` of word i
    gate(i) = 1 + Wg near_g(i)                    the same window, over a few features Wf x_j of each word
    q_i = Wq near_a(i) * gate_1(i) * ... * gate_4(i)
    k_i = Wk (near_b(i) + position_i)             position_i is counted from "it"
    v_i = Wv x_i
    z_i = sum_j softmax_j(q_i . k_j / sqrt(d_k)) v_j
    score(word) = sharpness * cosine(Wo z_it, x_word)

- With window 0, near(i) is x_i and the gates are gone: this is the textbook layer. Its query for "it" and its
  keys for the nouns never see "tired" or "narrow", so its attention cannot flip.
- Each gate can reverse the query, as "not" does in "not wide enough" and in "did not cross".
- A value is the word alone, so the layer has to attend to a noun in order to name it.

Shapes: B sentences, L words, D width, H heads, K = D / H.
"""

import math
from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor, nn

GATES, GATE_WIDTH = 4, 8  # a gate has little to tell, so a few numbers of each word are enough
REACH = 64  # no two words of a sentence are further apart


def attention(scores: Tensor, d_k: int, mask: Tensor) -> Tensor:
    """From the dot products q . k to weights that sum to 1. Padding gets none."""
    return (scores / math.sqrt(d_k)).masked_fill(~mask, -torch.inf).softmax(-1)


def distance(origins: Tensor, length: int) -> Tensor:
    """How far each of `length` words lies after each origin, as an index from 0 to 2 * REACH."""
    return torch.arange(length, device=origins.device) - origins[..., None] + REACH


def look_up(table: Tensor, index: Tensor) -> Tensor:
    """table[index], with a faster gradient."""
    return table.index_select(0, index.flatten()).view(*index.shape, -1)


class Near(nn.Module):
    """A word plus a weighted sum of the words around it, with a weight for each distance and channel."""

    def __init__(self, width: int, window: int):
        super().__init__()
        offsets = torch.arange(-REACH, REACH + 1)[:, None]
        inside = offsets[(offsets.abs() <= window) & (offsets != 0)]
        # Each channel starts out looking to one side, and fading with distance.
        side, fade = torch.randn(width).sign(), 1 + torch.rand(width) * window / 2
        start = (inside[:, None] * side > 0) * torch.exp(-inside[:, None].abs() / fade)
        self.weight = nn.Parameter(F.normalize(start, dim=0))  # (2 * window, D)
        # Nearby distances share a part of their weights, so one extra word in a sentence changes little.
        blur = torch.exp(-((offsets - inside) ** 2) / 4.5) + 0.5 * (offsets == inside)
        blur = blur * (offsets * inside > 0) * (offsets.abs() <= window)
        self.blur = nn.Buffer(F.normalize(blur, p=1, dim=1), persistent=False)
        self.own = nn.Buffer((offsets == 0).float(), persistent=False)

    def by_distance(self) -> Tensor:
        return self.own + self.blur @ self.weight  # (2 * REACH + 1, D): 0 outside the window

    def forward(self, x: Tensor, rows: Tensor) -> Tensor:
        weights = look_up(self.by_distance(), distance(rows, x.shape[1]))  # (B, rows, L, D)
        return (weights * x[:, None]).sum(2)  # (B, rows, D)


class Trace(NamedTuple):
    q: Tensor  # (B, H, L, K)
    k: Tensor
    v: Tensor
    pattern: Tensor  # (B, H, L, L): from each word, to each word
    output: Tensor  # (B, L, D)


class Layer(nn.Module):
    def __init__(self, width: int, heads: int, window: int):
        super().__init__()
        self.heads, self.d_k, self.window = heads, width // heads, window
        self.position = nn.Parameter(torch.zeros(2 * REACH + 1, width))
        self.near_a, self.near_b = Near(width, window), Near(width, window)
        self.Wq = nn.Parameter(torch.randn(width, width) / width**0.5)
        self.Wk, self.Wv, self.Wo = (nn.Parameter(torch.eye(width)) for _ in range(3))
        if window:
            self.Wf = nn.Parameter(torch.randn(width, GATES * GATE_WIDTH) / width**0.5)
            self.near_g = Near(GATES * GATE_WIDTH, window)
            self.Wg = nn.Parameter(0.03 * torch.randn(GATES, GATE_WIDTH, width))

    def gates(self, x: Tensor, rows: Tensor) -> Tensor | float:
        if not self.window:
            return 1.0
        features = self.near_g(x @ self.Wf, rows).split(GATE_WIDTH, -1)  # for each gate (B, rows, GATE_WIDTH)
        return math.prod(1 + g @ Wg for g, Wg in zip(features, self.Wg, strict=True))  # (B, rows, D)

    def queries(self, x: Tensor, rows: Tensor) -> Tensor:
        return self.split_heads(self.near_a.forward(x, rows) @ self.Wq * self.gates(x, rows))

    def split_heads(self, x: Tensor) -> Tensor:
        return torch.unflatten(x, -1, (self.heads, self.d_k)).transpose(-2, -3)  # (..., L, D) -> (..., H, L, K)

    def forward(self, x: Tensor, mask: Tensor, it: Tensor) -> Trace:
        """The whole matrix, as in the formulas. x: (B, L, D), 0 at padding; mask: (B, L); it: (B,)."""
        every = torch.arange(x.shape[1], device=x.device)[None]
        q = self.queries(x, every)
        k = self.split_heads((self.near_b(x, every) + self.position[distance(it, x.shape[1])]) @ self.Wk)
        v = self.split_heads(x @ self.Wv)
        pattern = attention(q @ k.mT, self.d_k, mask[:, None, None])
        z = (pattern @ v).transpose(1, 2).flatten(2)  # (B, L, D): the heads side by side
        return Trace(q, k, v, pattern, z @ self.Wo)

    # Training and answering need only the row of "it". `row` and `fetch` give the same numbers as `forward`
    # for far less work, as they never build a key or a value.

    def row(self, x: Tensor, mask: Tensor, it: Tensor) -> Tensor:
        """The pattern of "it": (B, H, L)."""
        B, L, _ = x.shape
        words = torch.arange(L, device=x.device)
        # q . (Wk y) = (q Wk) . y, so Wk can go onto the one query in place of every key.
        u = torch.einsum("bhk,hdk->bhd", self.queries(x, it[:, None])[:, :, 0], self.split_heads(self.Wk))
        by_position = (u @ self.position.T).take_along_dim(distance(it, L)[:, None], 2)
        if not self.window:
            return attention(u @ x.mT + by_position, self.d_k, mask[:, None])
        # What each word j would add to a score from each distance; word i collects those from distance j - i.
        adds = (u[:, :, None] * x[:, None]) @ self.near_b.by_distance()[REACH - L : REACH + L].T
        by_words = adds.gather(3, (words[:, None] - words + L).expand(B, self.heads, L, L)).sum(2)
        return attention(by_words + by_position, self.d_k, mask[:, None])

    def fetch(self, x: Tensor, pattern: Tensor) -> Tensor:
        """The output of "it": (B, D). Mixing the words and then applying Wv is the same as mixing the values."""
        return torch.einsum("bhd,hdk->bhk", pattern @ x, self.split_heads(self.Wv)).flatten(1) @ self.Wo


class Model(nn.Module):
    """Word vectors, the layer, and the scoring of its output against the words."""

    def __init__(self, table: Tensor, frozen: bool, width: int, heads: int, window: int, sharpness: float):
        super().__init__()
        self.table = nn.Parameter(table, requires_grad=not frozen)
        # Frozen pretrained vectors reach the layer's width through one learned linear map.
        self.project = nn.Linear(table.shape[1], width, bias=False) if frozen else nn.Identity()
        self.layer = Layer(width, heads, window)
        self.sharpness = sharpness

    def embed(self, pieces: Tensor) -> Tensor:
        """One vector a word: the mean of its pieces. Piece 0 is padding. (words, pieces) -> (words, D)"""
        vectors: Tensor = self.project(F.embedding_bag(pieces, self.table, mode="mean", padding_idx=0))
        return vectors

    def score(self, output: Tensor, x: Tensor) -> Tensor:
        """How well each output (B, D) names each word of x: its own (B, L, D), or one shared list (L, D)."""
        dots = (F.normalize(output, dim=-1)[:, None] @ x.mT)[:, 0]
        return self.sharpness * dots * torch.rsqrt(torch.linalg.vecdot(x, x) + 1e-12)
