"""From sentences to the tensor of words that the model's `embed` takes."""

from collections.abc import Container, Sequence
from itertools import chain
from typing import Self

import numpy as np
import torch
from tokenizers import Tokenizer
from torch import Tensor

from whatsit.text.sentence import Sentence
from whatsit.text.tokenizer import FIRST_PLACEHOLDER, MAX_WORDS, UNKNOWN_ID


class Vocabulary:
    """For learned vectors: a known word is its id, and each unknown one takes a placeholder of its own."""

    def __init__(self, tokenizer: Tokenizer):
        self.ids: dict[str, int] = tokenizer.get_vocab()

    def forms(self) -> list[str]:
        """In the order of their ids."""
        return sorted(self.ids, key=self.ids.__getitem__)

    def unknown(self, sentence: Sentence) -> list[int]:
        """The places of the words that have no vector of their own."""
        return [i for i, word in enumerate(sentence.ids) if word == UNKNOWN_ID]

    def with_placeholders(self, sentence: Sentence) -> list[int]:
        if UNKNOWN_ID not in sentence.ids:
            return sentence.ids
        taken: dict[str, int] = {}
        return [
            FIRST_PLACEHOLDER + taken.setdefault(form, len(taken)) if word == UNKNOWN_ID else word
            for form, word in zip(sentence.forms, sentence.ids, strict=True)
        ]

    def without(self, sentence: Sentence, places: Container[int]) -> Sentence:
        """The sentence with the words at these places taken away: each is now a word that the model never met."""
        forms = [f"[{i}]" if i in places else form for i, form in enumerate(sentence.forms)]
        return sentence._replace(
            forms=forms, ids=[UNKNOWN_ID if i in places else n for i, n in enumerate(sentence.ids)]
        )

    def encode(self, sentences: Sequence[Sentence]) -> Tensor:
        return padded([*map(self.with_placeholders, sentences)])

    def cached(self, sentences: Sequence[Sentence]) -> Self:
        """A vocabulary for sentences that will come again. Only an encoder has work that is worth keeping on disk."""
        return self

    def for_training(self, ids: Tensor) -> Tensor:
        """The same as `encode`, for a batch that is already ids."""
        return ids


class PieceVocabulary(Vocabulary):
    """For pretrained vectors, which can spell any word from pieces. Words come as (sentences, words, pieces)."""

    def __init__(self, tokenizer: Tokenizer, pieces: Tokenizer):
        super().__init__(tokenizer)
        self.pieces = pieces
        self.spellings: Tensor | None = None

    def unknown(self, sentence: Sentence) -> list[int]:
        return []

    def spell(self, forms: Sequence[str]) -> Tensor:
        """A row of zeros for padding, then each word's pieces. Row 0 of the vectors is for padding too."""
        spelt = self.pieces.encode_batch([" " + form for form in forms], add_special_tokens=False)  # as mid-sentence
        return padded([[], *([i + 1 for i in encoding.ids] for encoding in spelt)])

    def encode(self, sentences: Sequence[Sentence]) -> Tensor:
        index: dict[str, int] = {}
        words = padded([[index.setdefault(form, len(index) + 1) for form in s.forms] for s in sentences])
        return self.spell([*index])[words]

    def for_training(self, ids: Tensor) -> Tensor:
        """No word is unknown to these vectors, so a placeholder becomes a new random piece in each batch."""
        if self.spellings is None:
            self.spellings = self.spell(self.forms()[1:])
        stand_ins = self.spellings[FIRST_PLACEHOLDER : FIRST_PLACEHOLDER + MAX_WORDS]
        stand_ins.zero_()[:, 0] = 1 + torch.randint(self.pieces.get_vocab_size(), (len(stand_ins),))
        words = self.spellings[ids]
        return words[..., : int(words.count_nonzero(-1).max())]


def padded(rows: Sequence[Sequence[int]]) -> Tensor:
    return torch.from_numpy(pad(np.fromiter(chain.from_iterable(rows), np.int64), np.array([*map(len, rows)])))


def pad(flat: np.ndarray, lengths: np.ndarray) -> np.ndarray:
    """Rows of these lengths, filled up with 0s."""
    table = np.zeros((len(lengths), max(1, lengths.max())), flat.dtype)
    table[np.arange(table.shape[1]) < lengths[:, None]] = flat
    return table
