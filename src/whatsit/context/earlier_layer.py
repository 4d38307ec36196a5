"""The Transformer's context: an earlier self-attention layer. In it "it" reads "tired"; in the next it finds "animal".

    h = x + position
    c = norm(h + attention(norm(h)))               every word asks, and adds what it finds to its own vector

Shapes: B sentences, L words, D width, H heads.
"""

import torch
import torch.nn.functional as F
from torch import Tensor, nn

from whatsit.context.plain import REACH, Context, Positions, distances, pick
from whatsit.model import Layer


def fading_bias(heads: int) -> Tensor:
    """(2 * REACH + 1, H). Heads start out looking left and right in turns, and less at far words than at near ones.

    Started from 0, the layer seldom finds out that word order matters. No head is told where the cue stands.
    """
    offsets, head = torch.arange(-REACH, REACH + 1)[:, None], torch.arange(heads)
    ahead = offsets * (head % 2 * 2 - 1)  # the distance towards each head's own side
    slope = 0.5 / 4 ** (head // 2)
    return torch.where(ahead > 0, -slope * ahead, -4.0)


class EarlierLayer(nn.Module):
    def __init__(self, positions: Positions, layer: Layer, width: int):
        super().__init__()
        self.positions, self.layer = positions, layer
        self.norm_in, self.norm_out = nn.LayerNorm(width), nn.LayerNorm(width)
        # A learned number for each distance and head is added to the scores, as in T5. It is a kind of position.
        self.bias = None if positions.weight is None else nn.Parameter(fading_bias(layer.heads))

    def forward(self, x: Tensor, mask: Tensor, pronoun: Tensor, rows: Tensor) -> Context:
        length = x.shape[1]
        apart = distances(torch.arange(length, device=x.device), length)  # (L, L)
        bias = 0 if self.bias is None else F.embedding(apart, self.bias).permute(2, 0, 1)  # (H, L, L)

        h = self.positions(x, pronoun)
        normed = self.norm_in(h)
        first = self.layer(normed, normed, normed, mask, bias)
        c = self.norm_out(h + first.output)  # (B, L, D)
        return pick(c, rows), c, {"weights": first.weights, "c": c}
