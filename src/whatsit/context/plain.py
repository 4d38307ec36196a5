"""The textbook context: a word and its position, and nothing of any other word. So the attention cannot flip."""

import torch
from torch import Tensor, nn

REACH = 64  # no two words of a sentence are further apart

Context = tuple[Tensor, Tensor, dict[str, Tensor]]  # for the query, for the keys, and the steps on the way


def distances(origins: Tensor, length: int) -> Tensor:
    """How far each of `length` words lies after each origin, counted from 0 to 2 * REACH so as to index a table."""
    return torch.arange(length, device=origins.device) - origins[..., None] + REACH


def pick(x: Tensor, rows: Tensor) -> Tensor:
    return x.gather(1, rows[..., None].expand(-1, -1, x.shape[-1]))  # (B, L, D) -> (B, R, D)


class Positions(nn.Module):
    """Adds a learned vector for each distance from the pronoun, unless it is turned off."""

    def __init__(self, width: int, on: bool):
        super().__init__()
        self.weight = nn.Parameter(torch.zeros(2 * REACH + 1, width)) if on else None

    def forward(self, x: Tensor, pronoun: Tensor) -> Tensor:
        return x if self.weight is None else x + nn.functional.embedding(distances(pronoun, x.shape[1]), self.weight)


class Plain(nn.Module):
    def __init__(self, positions: Positions):
        super().__init__()
        self.positions = positions

    def forward(self, x: Tensor, mask: Tensor, pronoun: Tensor, rows: Tensor) -> Context:
        return pick(x, rows), self.positions(x, pronoun), {}
