"""From words to the rows of the vector table that make them up."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import torch
from tokenizers import Tokenizer
from torch import Tensor

from whatsit.data.sentences import Sentence
from whatsit.data.tokenizer import PAD, PLACEHOLDERS


class Batch(NamedTuple):
    pieces: Tensor  # (distinct words, pieces): rows of the table, then 0s
    words: Tensor  # (B, L): indexes into `pieces`; 0 is padding
    it: Tensor  # (B,)


class Vocabulary:
    """Learned vectors have one row for each known word. Pretrained ones can spell any word from pieces."""

    def __init__(self, tokenizer: Tokenizer, pretrained: Tokenizer | None = None):
        self.ids: dict[str, int] = tokenizer.get_vocab()
        self.pretrained = pretrained

    def knows(self, form: str) -> bool:
        return self.pretrained is not None or form in self.ids

    def pieces(self, forms: Sequence[str]) -> Tensor:
        if self.pretrained is None:
            return torch.tensor([self.ids[form] for form in forms])[:, None]
        # The space picks the spelling of a word inside a sentence. Row 0 of our table is for padding.
        spelt = self.pretrained.encode_batch([" " + form for form in forms], add_special_tokens=False)
        return padded([[] if form == PAD else [i + 1 for i in s.ids] for form, s in zip(forms, spelt, strict=True)])

    def with_placeholders(self, forms: list[str]) -> list[str]:
        """Each unknown word takes a placeholder of its own."""
        taken: dict[str, str] = {}
        return [form if self.knows(form) else taken.setdefault(form, PLACEHOLDERS[len(taken)]) for form in forms]

    def encode(self, sentences: Sequence[Sentence]) -> Batch:
        index = {PAD: 0}
        words = [[index.setdefault(form, len(index)) for form in self.with_placeholders(s.forms)] for s in sentences]
        return Batch(self.pieces([*index]), padded(words), torch.tensor([s.pronoun for s in sentences]))


def padded(rows: list[list[int]]) -> Tensor:
    width = max(1, *map(len, rows))
    return torch.from_numpy(np.array([row + [0] * (width - len(row)) for row in rows], np.int64))
