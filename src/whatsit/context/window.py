"""The default context: each query and key also takes in the words around it. That is enough for one layer to flip.

    near(i) = sum_j a_(j-i) * x_j                  over the words j within `window` of word i
    for the query:  (W near(it)) * gate_1 * ... * gate_4
    for the keys:   near(j) + position_j           with other weights a than the query's
    gate = 1 + Wg near(it)                         a third window, over a few features Wf x_j of each word

The query's window brings in the cue, and a noun's window the verb beside it. A gate can turn the query round, as
"not" does in "not wide enough" and in "did not cross". That is an exclusive or, which no sum can learn.

Shapes: B sentences, L words, R rows (the words that ask), D width.
"""

import torch
import torch.nn.functional as F
from torch import Tensor, nn

# distances(origins, L): how far each word lies after each origin, plus REACH (64), the furthest it can be.
# Positions adds a learned vector for each distance from the pronoun. Context is the type of what
# `forward` returns: the vectors for the query, those for the keys, and named steps for `ask --math` to show.
from whatsit.context.plain import REACH, Context, Positions, distances

GATE_WIDTH = 8  # a gate has little to tell, so a few features of each word are enough


class Near(nn.Module):
    """A weighted sum of the words around a word, with one weight for each distance and channel."""

    def __init__(self, width: int, window: int, causal: bool):
        super().__init__()
        offsets = torch.arange(-window, window + 1)[:, None]
        # Each of the D channels starts out as the word itself, plus its neighbours on one side, fading with distance.
        side, fade = torch.randn(width).sign(), 1 + torch.rand(width) * window / 2
        neighbours = (offsets * side > 0) * torch.exp(-offsets.abs() / fade)
        self.weight = nn.Parameter((offsets == 0) + F.normalize(neighbours, dim=0))  # (2 * window + 1, D)
        self.in_features = len(offsets)  # how many terms each sum has; nn.Linear calls it that too
        self.before, self.after = window, 0 if causal else window  # how far it sees to each side

    def by_distance(self) -> Tensor:
        """The weights for every distance from -REACH to REACH: 0 where it does not see."""
        seen = self.weight[: self.before + 1 + self.after]
        return F.pad(seen, (0, 0, REACH - self.before, REACH - self.after))  # rows of 0s above and below

    def forward(self, x: Tensor, rows: Tensor | None = None) -> Tensor:
        """The sum around each word of `rows`, or else around every word."""
        length = x.shape[1]
        if rows is None:  # all sentences share these weights: (L, L, D), where [i, j] is a_(j-i)
            weights = F.embedding(distances(torch.arange(length, device=x.device), length), self.by_distance())
            return torch.einsum("ijd,bjd->bid", weights, x)  # (B, L, D)
        weights = F.embedding(distances(rows, length), self.by_distance())  # (B, R, L, D)
        return (weights * x[:, None]).sum(2)  # (B, R, D)


class Window(nn.Module):
    def __init__(self, positions: Positions, width: int, window: int, gates: int, causal: bool):
        super().__init__()
        self.positions = positions
        self.near_query, self.near_keys = Near(width, window, causal), Near(width, window, causal)
        self.Wg = nn.ModuleList(nn.Linear(GATE_WIDTH, width, bias=False) for _ in range(gates))
        if gates:
            self.W = nn.Linear(width, width, bias=False)
            self.Wf = nn.Linear(width, gates * GATE_WIDTH, bias=False)
            self.near_gates = Near(gates * GATE_WIDTH, window, causal)
        for weight in self.Wg.parameters():
            nn.init.normal_(weight, std=0.03)  # so each gate starts near 1, and lets the query through

    def forward(self, x: Tensor, mask: Tensor, pronoun: Tensor, rows: Tensor) -> Context:
        """Padding is 0 in x and adds nothing to a sum, so the mask is not needed here."""
        for_keys = self.positions(self.near_keys(x), pronoun)  # (B, L, D)
        near = self.near_query(x, rows)  # (B, R, D)
        if not self.Wg:  # no gates: a plain sum
            return near, for_keys, {"near": near}

        features = self.near_gates(self.Wf(x), rows).split(GATE_WIDTH, -1)  # for each gate (B, R, GATE_WIDTH)
        gates = torch.ones_like(near)
        for Wg, own_features in zip(self.Wg, features, strict=True):
            gates = gates * (1 + Wg(own_features))  # a negative factor reverses that channel
        mixed = self.W(near)
        gated = mixed * gates
        return gated, for_keys, {"near": near, "W near": mixed, "gates": gates, "gated": gated}
