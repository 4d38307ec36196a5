"""One self-attention layer that names the word which "it" stands for.

    near_a(i) = sum_j a_(j-i) * x_j                  over the words j within `window` of word i
    q_i = Wq (x_i + near_a(i)) * (1 + Wg near_g(i)) * (1 + Wh near_h(i))
    k_i = Wk (x_i + position_i + near_b(i))          position_i is counted from "it"
    v_i = Wv x_i
    z_i = sum_j softmax_j(q_i . k_j / sqrt(d_k)) v_j
    score(word) = sharpness * cosine(Wo z_it, x_word)

- With window 0 the `near` terms are gone and this is the textbook layer. Its query for "it" and its keys for the
  nouns never see "tired" or "narrow", so its attention cannot flip.
- The two gates can each reverse the query, as "not" does in "not wide enough" and in "did not cross".
- A value is the word alone, so the layer has to attend to a noun in order to name it.

Shapes: B sentences, L words, D width, H heads, K = D / H.
"""

from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor, nn

import os,json
X=dict(G=16,ng=2,gi=.3,smooth=0,own=1.); X.update(json.loads(os.environ.get('X','{}')))
REACH = 64  # no two words of a sentence are further apart


def attention(scores: Tensor, d_k: int, mask: Tensor) -> Tensor:
    """From the dot products q . k to weights that sum to 1. Padding gets none."""
    return (scores / d_k**0.5).masked_fill(~mask, -torch.inf).softmax(-1)


def distance(origins: Tensor, length: int) -> Tensor:
    """How far each of `length` words lies after each origin, as an index from 0 to 2 * REACH."""
    return torch.arange(length, device=origins.device) - origins[..., None] + REACH


class Near(nn.Module):
    """A word plus a weighted sum of the words around it, with a weight for each distance and channel."""

    def __init__(self, width: int, window: int):
        super().__init__()
        # Each channel starts out looking to one side, and fading with distance.
        offsets = torch.arange(-window, window + 1)[:, None]
        side, fade = torch.randn(width).sign(), 1 + torch.rand(width) * window / 2
        start = F.normalize((offsets * side > 0) * torch.exp(-offsets.abs() / fade), dim=0)
        self.weight = nn.Parameter(start) if window else start  # (2 * window + 1, width)
        self.window = window
        K=torch.exp(-((offsets-offsets.T)/X['smooth'])**2/2)*(offsets*offsets.T>0)+torch.eye(2*window+1)*.5 if X['smooth'] else torch.eye(2*window+1)
        self.K=K/K.sum(1,keepdim=True); self.own=(offsets==0)*X['own']

    def by_distance(self) -> Tensor:
        return F.pad(self.K@self.weight+self.own, (0, 0, REACH - self.window, REACH - self.window))  # (2 * REACH + 1, D)

    def forward(self, x: Tensor, rows: Tensor) -> Tensor:
        weights = F.embedding(distance(rows, x.shape[1]), self.by_distance())  # (B, rows, L, D)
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
        self.Wq = nn.Parameter(torch.randn(width, width) / width**0.5)
        self.Wk, self.Wv, self.Wo = (nn.Parameter(torch.eye(width)) for _ in range(3))
        self.near_a, self.near_b = Near(width, window), Near(width, window)
        G,n=X['G'],X['ng']
        self.Win=nn.Parameter(torch.randn(width, G*n) / width**0.5); self.near_g=Near(G*n,window); self.Wg=nn.Parameter(torch.randn(n,G,width)*X['gi']/G**.5)

    def queries(self, x: Tensor, rows: Tensor) -> Tensor:
        q = self.near_a(x, rows) @ self.Wq
        for g,W in zip(self.near_g(x@self.Win,rows).split(X['G'],-1),self.Wg): q=q*(1+g@W)
        return q

    def split_heads(self, x: Tensor) -> Tensor:
        return x.unflatten(-1, (self.heads, self.d_k)).transpose(-2, -3)  # (..., L, D) -> (..., H, L, K)

    def forward(self, x: Tensor, mask: Tensor, it: Tensor) -> Trace:
        """The whole matrix, as in the formulas. x: (B, L, D), 0 at padding; mask: (B, L); it: (B,)."""
        everyone = torch.arange(x.shape[1], device=x.device)[None]
        placed = x + self.position[distance(it, x.shape[1])]
        if self.window:
            placed = placed + self.near_b(x, everyone)
        q = self.split_heads(self.queries(x, everyone.expand_as(mask)))
        k = self.split_heads(placed @ self.Wk)
        v = self.split_heads(x @ self.Wv)
        pattern = attention(q @ k.mT, self.d_k, mask[:, None, None])
        z = (pattern @ v).transpose(1, 2).flatten(2)  # (B, L, D): the heads side by side
        return Trace(q, k, v, pattern, z @ self.Wo)

    def row(self, x: Tensor, mask: Tensor, it: Tensor) -> tuple[Tensor, Tensor]:
        """The pattern (B, H, L) and output (B, D) of "it" alone: all that training and answering need.

        The same numbers as `forward` for far less work, as no key or value is ever built:
        q . (Wk x) = (q Wk) . x, and the sum of weights times (Wv x) is Wv times the sum of weights times x.
        """
        B, L, _ = x.shape
        q = self.queries(x, it[:, None]).view(B, self.heads, self.d_k)
        u = torch.einsum("bhk,hdk->bhd", q, self.split_heads(self.Wk)).contiguous()
        scores = (u @ self.position.T).gather(2, distance(it, L)[:, None].expand(-1, self.heads, -1))
        # What word j adds to the score of the word i, at each distance j - i that there is.
        adds = (u[:, :, None] * x[:, None]) @ self.near_b.by_distance()[REACH - L : REACH + L].T
        words = torch.arange(L, device=x.device)
        scores = scores + adds.gather(3, (words[:, None] - words + L).expand(B, self.heads, L, L)).sum(2)
        pattern = attention(scores, self.d_k, mask[:, None])
        z = torch.einsum("bhd,hdk->bhk", pattern @ x, self.split_heads(self.Wv)).flatten(1)
        return pattern, z @ self.Wo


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

    def score(self, output: Tensor, x: Tensor,n=None) -> Tensor:
        """How well each output (B, D) names each word of x: its own (B, L, D), or one shared list (L, D)."""
        dots = (F.normalize(output, dim=-1)[:, None] @ x.mT)[:, 0]
        return self.sharpness * dots / (torch.linalg.vector_norm(x, dim=-1) if n is None else n).clamp(min=1e-6)
