"""Ways to hide words in a training batch, so that the model also learns what to do when it knows too little.

Each `*_to_hide` gives a mask of (sentences, words). None assumes an order of words.
"""

import torch
import torch.nn.functional as F
from torch import Tensor

from whatsit.config import TrainConfig
from whatsit.data.examples import Examples
from whatsit.text.tokenizer import FIRST_PLACEHOLDER, MAX_WORDS

BESIDE_NOUN = 0.4  # the chance that a modifier becomes another noun; and again, that it becomes unknown
COMMON = 1e-3  # of all words in training: "the" and "didn't" are more, and an adjective is less
NO_NOUNS = 0.01  # the share of sentences that are cut down to the pronoun and its cue


def modifiers(examples: Examples, size: int) -> Tensor:
    """For each id: is it an uncommon word that stands on the same side of either noun, as "red" does?

    A verb or a "never" stands beside only one of them. Without it the sentence would have no answer.
    """
    words = F.pad(examples.words[examples.answer != examples.rival], (1, 1))
    nouns = torch.stack([examples.answer, examples.rival], 1)[examples.answer != examples.rival].sort().values + 1
    found = torch.zeros(size, dtype=torch.bool)
    for side in (-1, 1):
        first, second = (torch.bincount(beside, minlength=size) for beside in words.gather(1, nouns + side).T)
        found |= (first < 5 * second) & (second < 5 * first)
    counts = torch.bincount(examples.words.flatten(), minlength=size)
    return found & (counts < COMMON * counts[1:].sum())


def hide(batch: Examples, is_modifier: Tensor, config: TrainConfig, hide_words: float) -> Examples:
    batch = as_other_nouns(batch, modifiers_to_hide(batch, is_modifier))
    cues = cues_to_hide(batch, config.hide_cues)
    others = modifiers_to_hide(batch, is_modifier) | (chance(batch.words) < hide_words)
    hidden = nouns_to_hide(batch, config.swap_nouns) | cues | (others & ~cue_words(batch))
    batch = batch._replace(words=as_unknown(batch, hidden & ~at(batch, batch.pronoun)))
    chatter = cues_to_hide(batch, config.hide_cues / 2)
    batch = toss_answers(as_chatter(batch, chatter), (cues | chatter).any(1))
    return cut_off_nouns(batch, chance(batch.pronoun) < NO_NOUNS)


def nouns_to_hide(batch: Examples, share: float) -> Tensor:
    """An unknown noun can only be copied. Both go where the wording alone tells them apart, and else one of them."""
    coin = chance(batch.pronoun) < 0.5
    first, second = batch.answer.where(coin, batch.rival), batch.rival.where(coin, batch.answer)
    return (at(batch, first) | (at(batch, second) & batch.by_role[:, None])) & (chance(coin) < share)[:, None]


def modifiers_to_hide(batch: Examples, is_modifier: Tensor) -> Tensor:
    """Otherwise an unknown word would nearly always be a noun, and "the frumious road" would answer "frumious"."""
    beside = ((places(batch) - noun[:, None]).abs() == 1 for noun in (batch.answer, batch.rival))
    return torch.logical_or(*beside) & is_modifier[batch.words] & (chance(batch.words) < BESIDE_NOUN)


def cues_to_hide(batch: Examples, share: float) -> Tensor:
    """A cue that holds the pronoun stays, since "he" or "they" would still tell the answer."""
    cue = cue_words(batch)
    return cue & ((chance(batch.pronoun) < share) & ~(cue & at(batch, batch.pronoun)).any(1))[:, None]


def as_unknown(batch: Examples, hidden: Tensor) -> Tensor:
    """Each hidden word gets a placeholder of its own. Which one is left to chance, so that it means nothing."""
    own = (places(batch) + torch.randint(MAX_WORDS, (len(hidden), 1))) % MAX_WORDS
    return torch.where(hidden & (batch.words > 0), FIRST_PLACEHOLDER + own, batch.words)


def as_other_nouns(batch: Examples, hidden: Tensor) -> Examples:
    """Makes compounds such as "shoe box" of any two nouns, where a grammar lists only a few."""
    nouns = batch.words[at(batch, batch.answer)]
    return batch._replace(words=torch.where(hidden, nouns[torch.randint(len(nouns), hidden.shape)], batch.words))


def as_chatter(batch: Examples, hidden: Tensor) -> Examples:
    """Puts other words of the batch there. That is all the model sees of a cue that lies past its window."""
    spare = batch.words[(batch.words > 0) & ~cue_words(batch)]
    return batch._replace(words=torch.where(hidden, spare[torch.randint(len(spare), hidden.shape)], batch.words))


def toss_answers(batch: Examples, rows: Tensor) -> Examples:
    """With no cue, either noun is the answer half of the time. So the model learns to be unsure."""
    swap = rows & (chance(rows) < 0.5)
    return batch._replace(answer=batch.rival.where(swap, batch.answer), rival=batch.answer.where(swap, batch.rival))


def cut_off_nouns(batch: Examples, rows: Tensor) -> Examples:
    """Leaves "it was too tired". With no noun in sight, the pronoun can only point at itself."""
    rows = rows & (batch.cue_end > batch.cue_start)
    start, end = batch.pronoun.minimum(batch.cue_start), (batch.pronoun + 1).maximum(batch.cue_end)
    kept = between(batch, start, end) & ~(at(batch, batch.answer) | at(batch, batch.rival)) | at(batch, batch.pronoun)
    gone = rows[:, None] & ~kept
    words = batch.words.masked_fill(gone, 0).gather(1, gone.byte().argsort(stable=True))  # padding goes last
    pronoun = batch.pronoun - (gone & (places(batch) < batch.pronoun[:, None])).sum(1)
    return batch._replace(words=words, pronoun=pronoun, answer=pronoun.where(rows, batch.answer))


def hide_later_answers(batch: Examples) -> Examples:
    """A causal model cannot name a noun that comes after the pronoun."""
    return batch._replace(answer=batch.answer.minimum(batch.pronoun))


def chance(like: Tensor) -> Tensor:
    return torch.rand(like.shape)


def places(batch: Examples) -> Tensor:
    return torch.arange(batch.words.shape[1])


def at(batch: Examples, place: Tensor) -> Tensor:
    return places(batch) == place[:, None]


def between(batch: Examples, start: Tensor, end: Tensor) -> Tensor:
    return (places(batch) >= start[:, None]) & (places(batch) < end[:, None])


def cue_words(batch: Examples) -> Tensor:
    return between(batch, batch.cue_start, batch.cue_end)
