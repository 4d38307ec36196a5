"""Training rows as tensors of word ids. Whole columns at a time, since there are hundreds of thousands."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import chain
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import torch
from datasets import Dataset
from torch import Tensor

from whatsit.data.splits import Corpus
from whatsit.data.tokenizer import FIRST_PLACEHOLDER, set_vocabulary, split


class Examples(NamedTuple):
    words: Tensor  # (N, L) ids, then 0s
    it: Tensor  # (N,) the pronoun's place
    right: Tensor  # (N,) the id of the word to name
    wrong: Tensor  # (N,) the id of the word that names the other option
    cue: Tensor  # (N,) the id of the cue's last word, or 0 where that is not known

    def take(self, rows: Tensor) -> "Examples":
        return Examples(*(column[rows] for column in self))

    def shuffled(self) -> "Examples":
        """With the answer tossed like a coin, as a control."""
        keep = torch.rand(len(self.words)) < 0.5
        return self._replace(right=self.right.where(keep, self.wrong), wrong=self.wrong.where(keep, self.right))


def encode_corpus(corpus: Corpus) -> dict[str, Examples]:
    """The splits that the training loop reads. Gives the tokenizer its vocabulary."""
    tokenizer = corpus.reader.tokenizer
    forms = cache(lambda chunk: [form for form, _ in split(tokenizer, chunk)])
    extra = corpus.splits.get("extra")  # already split into words
    generated = (form for chunk in chunks_of(corpus.splits["train"]) for form in forms(chunk))
    set_vocabulary(tokenizer, chain(generated, chunks_of(extra) if extra else ()))
    vocabulary = tokenizer.get_vocab()

    @cache
    def ids(chunk: str) -> list[int]:
        return [vocabulary.get(form, FIRST_PLACEHOLDER) for form in forms(chunk)]

    pronoun = vocabulary.get(corpus.reader.language.pronoun, 0)
    examples = {name: encode(corpus.splits[name], ids, pronoun) for name in ("train", "validation")}
    return examples | (
        {"extra": encode(extra, lambda form: [vocabulary[form]] if form else [], pronoun)} if extra else {}
    )


def chunks_of(dataset: Dataset) -> Iterator[str]:
    for some in slices(column(dataset, "sentence")):
        yield from pc.utf8_split_whitespace(some).flatten().unique().to_pylist()


def encode(dataset: Dataset, ids: Callable[[str], list[int]], pronoun: int) -> Examples:
    words, first, second, cue = (to_ids(column(dataset, n), ids) for n in ("sentence", "option1", "option2", "cue"))
    is_first = torch.tensor(pc.equal(column(dataset, "answer"), column(dataset, "option1")).to_numpy(False))
    first, second, cue = naming_word(first, second), naming_word(second, first), naming_word(cue, cue)
    given = "it" in dataset.column_names
    it = torch.tensor(column(dataset, "it").to_numpy() if given else (words.numpy() == pronoun).argmax(1))
    examples = Examples(words, it, first.where(is_first, second), second.where(is_first, first), cue)
    if given:
        return examples
    # Text without spaces is sometimes split through an option, which leaves nothing to name. Twins go together.
    whole = (words == first[:, None]).any(1) & (words == second[:, None]).any(1)
    return examples.take(whole.view(-1, 2).all(1).repeat_interleave(2))


def naming_word(option: Tensor, other: Tensor) -> Tensor:
    """The last word that the other option lacks: "truck" in "fire truck", "red" in "red box" by "blue box"."""
    own = (option[:, :, None] != other[:, None]).all(2)
    rank = (option > 0) * (1 + torch.arange(option.shape[1]) + own * option.shape[1])
    return option.gather(1, rank.argmax(1, keepdim=True))[:, 0]


def to_ids(texts: pa.Array, ids: Callable[[str], list[int]]) -> Tensor:
    """A row of ids for each text. Each distinct stretch between spaces is tokenised once."""
    flat, counts = [], []
    for some in slices(texts):
        chunks = pc.utf8_split_whitespace(some)
        coded = chunks.flatten().dictionary_encode()
        words = pa.array(map(ids, coded.dictionary.to_pylist()), pa.list_(pa.int32())).take(coded.indices)
        rows = pc.list_parent_indices(chunks).take(pc.list_parent_indices(words))
        counts.append(np.bincount(rows.to_numpy(), minlength=len(some)))
        flat.append(words.flatten().to_numpy())
    lengths = np.concatenate(counts)
    table = np.zeros((len(texts), max(1, lengths.max())), np.int32)
    table[np.arange(table.shape[1]) < lengths[:, None]] = np.concatenate(flat)
    return torch.from_numpy(table)


def slices(texts: pa.Array) -> Iterator[pa.Array]:
    """Splitting a whole column at once would take ten times its memory."""
    return (texts[start : start + 20_000] for start in range(0, len(texts), 20_000))


def column(dataset: Dataset, name: str) -> pa.Array:
    return dataset.data.column(name).chunk(0)  # our tables are built in one piece
