"""Training sentences as ids and places: on disk as a `datasets` table, and in training as tensors."""

from array import array
from collections import defaultdict
from collections.abc import Sequence
from itertools import count
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
import torch
from torch import Tensor

from whatsit.data.files import Split
from whatsit.grammar.draw import CUE, OBJECT, SUBJECT
from whatsit.grammar.write import MARKS, PRONOUN, Written
from whatsit.text.tokenizer import Splitter
from whatsit.text.vocabulary import pad, padded

if TYPE_CHECKING:
    from datasets import Dataset


class Examples(NamedTuple):
    words: Tensor  # (N, L) ids, then 0s
    pronoun: Tensor  # (N,) a place in the sentence, as are the next four
    answer: Tensor  # the head of the right phrase; the pronoun itself, if it stands for nothing
    rival: Tensor  # the head of the other phrase; the answer again, if there is none
    cue_start: Tensor
    cue_end: Tensor  # just past the cue; the same as its start where the cue is not known
    by_role: Tensor  # (N,) true if the wording alone decides, whatever the nouns are

    def take(self, rows: Tensor) -> "Examples":
        """These rows, with no more padding than they need."""
        words, *rest = (column[rows] for column in self)
        return Examples(words[:, : int(words.count_nonzero(1).max())].long(), *rest)


class Chunks:
    """Generated sentences, cut into chunks. There are so many that each is only a run of numbers."""

    def __init__(self, splitter: Splitter):
        self.splitter = splitter
        self.numbers: dict[str, int] = defaultdict(count().__next__)  # of each distinct chunk; the marks go first
        self.marks = {mark: self.numbers[mark] for mark in MARKS}
        self.flat, self.counts, self.answers = array("i"), array("i"), array("i")
        self.by_role: list[bool] = []

    def add(self, sentence: Written, by_role: bool) -> None:
        text = sentence.text
        for mark in MARKS if self.splitter.language.spaces else ():
            text = text.replace(mark, f" {mark} ")
        chunks = self.splitter.chunks(text)
        self.flat.extend(map(self.numbers.__getitem__, chunks))
        self.counts.append(len(chunks))
        self.answers.append(self.marks[sentence.answer])
        self.by_role.append(by_role)

    def encode(self) -> Examples:
        """Each distinct chunk goes through the tokenizer once. A mark has no words, so it stands at their count."""
        words = [[word.id for word in self.splitter.encode(chunk)] * (chunk not in MARKS) for chunk in self.numbers]
        table, chunks = padded(words).int().numpy(), np.array(self.flat, np.int32)
        sizes, ends = np.array([*map(len, words)], np.int32)[chunks], np.cumsum(self.counts)
        totals = sizes.cumsum(dtype=np.int32)
        firsts = np.concatenate([np.zeros(1, np.int32), totals[ends - 1]])  # of each sentence, among all words
        within = np.arange(totals[-1], dtype=np.int32) - np.repeat(totals - sizes, sizes)
        ids = pad(table[np.repeat(chunks, sizes), within], np.diff(firsts))

        def words_before(mark: str, order: int = 1) -> np.ndarray:
            """In each sentence, before the last such mark, or with order -1 the first. 0 where there is none."""
            found = np.flatnonzero(chunks == self.marks[mark])[::order]
            rows, before = ends.searchsorted(found, "right"), np.zeros(len(ends), np.int64)
            before[rows] = totals[found] - firsts[rows]
            return before

        heads = np.stack([words_before(mark) - 1 for mark in (SUBJECT, OBJECT, PRONOUN)])
        role, every = np.array(self.answers), np.arange(len(ends))
        answer, rival = heads[role, every], heads[np.where(role == 2, 2, 1 - role), every]
        places = (heads[2], answer, np.where(rival < 0, answer, rival), words_before(CUE, -1), words_before(CUE))
        return Examples(*map(torch.from_numpy, (ids, *places, np.array(self.by_role))))


def examples_of(splits: Sequence[Split], splitter: Splitter) -> Examples:
    """From files of sentences. They were read before the tokenizer had its words, so the ids are looked up now."""
    rows = [(s, answer) for split in splits for s, answer in zip(split.sentences, split.answers(), strict=True)]
    ids = splitter.tokenizer.get_vocab()
    places = [(s.pronoun, s.candidates[answer].head, s.candidates[1 - answer].head, 0, 0) for s, answer in rows]
    words = padded([[ids[form] for form in sentence.forms] for sentence, _ in rows]).int()
    return Examples._make([words, *torch.tensor(places).T, torch.zeros(len(rows), dtype=torch.bool)])


def from_dataset(dataset: "Dataset") -> Examples:
    table = dataset.with_format("arrow")[:]
    words = table["words"].combine_chunks().flatten().to_numpy().reshape(len(dataset), -1)
    return Examples._make(torch.tensor(c) for c in (words, *(table[name].to_numpy() for name in Examples._fields[1:])))
