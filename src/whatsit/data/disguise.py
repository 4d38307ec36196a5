"""Changes each training batch so that the model also learns what to do when it knows too little."""

from typing import NamedTuple

import torch
from torch import Tensor

from whatsit.config import TrainConfig
from whatsit.data.examples import Examples
from whatsit.data.tokenizer import FIRST_PLACEHOLDER, MAX_WORDS

NO_NOUNS = 0.01  # the share of sentences cut down to "it was too tired"
BEFORE_NOUN = 0.35  # the least chance that the word before a noun becomes unknown


class Task(NamedTuple):
    words: Tensor  # (B, L) ids
    it: Tensor  # (B,)
    right: Tensor  # (B, L): 1 spread over the places of the word to name
    wrong: Tensor  # (B, L): the same for the other option
    target: Tensor  # (B, L): what the model should say, given what is left to see


def as_written(batch: Examples) -> Task:
    words = batch.words[:, : (batch.words > 0).sum(1).max()].long()
    right, wrong = (spread(words == word[:, None]) for word in (batch.right, batch.wrong))
    return Task(words, batch.it, right, wrong, right)


def disguise(batch: Examples, config: TrainConfig, hide_words: float) -> Task:
    words, it, right, wrong, _ = as_written(batch)
    size, length = words.shape
    after_it = torch.arange(length) - it[:, None]
    nouns = right + wrong > 0

    # Unknown nouns can only be copied. Both go at once, so that the wording alone has to tell them apart.
    chance = torch.where(nouns & (torch.rand(size, 1) < config.swap_nouns), 1, hide_words * (1 + nouns))
    # Otherwise an unknown word would nearly always be a noun, and "the frumious road" would answer "frumious".
    chance = torch.where(nouns.roll(-1, 1) & ~nouns, max(BEFORE_NOUN, hide_words), chance)
    is_cue = words == batch.cue[:, None]
    chance = torch.where(is_cue, config.hide_cues, chance)
    hidden = (torch.rand(size, length) < chance) & (words > 0) & (after_it != 0)
    no_cue = (hidden & is_cue).any(1, keepdim=True)
    placeholders = FIRST_PLACEHOLDER + (after_it + torch.randint(MAX_WORDS, (size, 1))) % MAX_WORDS
    words = torch.where(hidden, placeholders, words)

    # A cue past the window looks like "it was" and then chatter: words from another sentence, or
    # "very very very".
    late = (torch.rand(size, 1) < config.hide_cues / 2) & ~(nouns & (after_it > 0)).any(1, keepdim=True)
    chatter = words.gather(1, (torch.rand(size, length) * it[:, None]).long()).roll(1, 0)
    degree = (words * (after_it == 2) * ~is_cue).sum(1, keepdim=True)
    chatter = torch.where((degree > 0) & (torch.rand(size, 1) < 0.5), degree, chatter)
    words = torch.where(late & (after_it >= 2), chatter, words)
    target = torch.where(no_cue | late, (right + wrong) / 2, right)

    # With no noun in sight, no word is better than another.
    cut = torch.rand(size, 1) < NO_NOUNS
    words = words.masked_fill(cut & (nouns | (after_it < 0) | (after_it > 4)), 0)
    return Task(words, it, right * ~cut, wrong * ~cut, torch.where(cut, spread(words > 0), target))


def spread(places: Tensor) -> Tensor:
    return places / places.sum(1, keepdim=True).clamp(min=1)
