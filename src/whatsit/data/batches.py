"""The endless stream of batches that training takes its steps on."""

import math
from collections.abc import Iterator
from typing import NamedTuple

import torch
from torch import Tensor

from whatsit.config import Config
from whatsit.data.examples import Examples
from whatsit.data.hiding import hide, hide_later_answers, modifiers, toss_answers
from whatsit.text.vocabulary import Vocabulary

PILE = 16  # batches that are sorted by length together, which saves work on padding
PASSES = 50  # over a file at most, so that one of ten rows does not take over the training


class Batch(NamedTuple):
    words: Tensor  # (B, L) ids
    real: Tensor  # (B, L): false at padding
    pronoun: Tensor  # (B,) places
    answer: Tensor  # (B,) places


def batches(examples: dict[str, Examples], vocabulary: Vocabulary, config: Config) -> Iterator[Batch]:
    """`examples` has the generated sentences as `train`, and may have `written` and `extra` ones."""
    settings = config.train
    if settings.shuffle_labels:
        examples = {name: toss_answers(some, torch.ones_like(some.by_role)) for name, some in examples.items()}
    # An encoder has read each sentence whole, so it is too late to hide a word. Nor is any word unknown to it.
    is_modifier = None if config.model.encoder else modifiers(examples["train"], len(vocabulary.ids))
    rows = {name: shuffled(some, settings.batch) for name, some in examples.items()}
    odds = torch.tensor(shares(examples, config))
    while True:
        name = [*examples][int(torch.multinomial(odds, 1))]
        batch = examples[name].take(next(rows[name]))
        if is_modifier is not None:
            batch = hide(batch, is_modifier, settings, settings.hide_words if name == "train" else settings.hide_extra)
        if config.model.causal:
            batch = hide_later_answers(batch)
        parts = vocabulary.for_training(batch.words), batch.words > 0, batch.pronoun, batch.answer
        yield Batch._make(part.to(settings.device) for part in parts)


def shares(examples: dict[str, Examples], config: Config) -> list[float]:
    """Of the steps, for each kind of examples. The generated ones take what is left."""
    found: dict[str, float] = {}
    for name, wanted in (("extra", config.data.extra_share), ("written", config.data.written_share)):
        if name in examples:
            steps_in_a_pass = max(1, len(examples[name].words) / config.train.batch)
            found[name] = min(wanted, PASSES * steps_in_a_pass / config.train.steps, 1 - sum(found.values()))
    return [found.get(name, max(0, 1.0 - sum(found.values()))) for name in examples]


def needed(examples: dict[str, Examples], config: Config) -> dict[str, Examples]:
    """Of each kind, the first sentences, and no more than the steps can take in. An encoder has to read them all."""
    drawn = config.train.steps * config.train.batch
    counts = {name: math.ceil(share * drawn) for name, share in zip(examples, shares(examples, config), strict=True)}
    return {
        name: some.take(torch.arange(len(some.words))[: counts[name]])
        for name, some in examples.items()
        if counts[name]
    }


def shuffled(examples: Examples, size: int) -> Iterator[Tensor]:
    """The rows of each batch. Every sentence comes once before any comes again."""
    lengths = examples.words.count_nonzero(1)
    size = min(size, len(lengths))
    while True:
        for pile in torch.randperm(len(lengths))[: len(lengths) // size * size].split(PILE * size):  # type: ignore[no-untyped-call]
            cut = pile[lengths[pile].argsort(stable=True)].view(-1, size)
            yield from cut[torch.randperm(len(cut))]
