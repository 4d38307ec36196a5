"""The order in which training meets its sentences."""

from collections.abc import Iterator

import torch
from torch import Tensor

from whatsit.data.examples import Examples

ROUND = 128  # batches dealt at once, before the errors are looked at again
FLOOR = 0.01  # added to each error, so that a sentence which it knows still comes back now and then


class Deck:
    """Deals batches like flash cards: a sentence comes back sooner if the model got it wrong."""

    def __init__(self, examples: Examples, size: int):
        self.examples = examples
        self.errors = torch.ones(len(examples.words))
        self.size = min(size, len(self.errors))
        self.batches = self.deal(self.size)

    def deal(self, size: int) -> Iterator[Tensor]:
        lengths = self.examples.words.count_nonzero(1)
        while True:
            count = max(1, min(ROUND, len(lengths) // size // 4))
            rows = torch.multinomial(self.errors + FLOOR, count * size)
            # Sentences of a like length share a batch, which saves work on padding.
            for pile in torch.split(rows[torch.randperm(len(rows))], 16 * size):
                batches = torch.split(pile[lengths[pile].argsort(stable=True)], size)
                yield from (batches[i] for i in torch.randperm(len(batches)))
