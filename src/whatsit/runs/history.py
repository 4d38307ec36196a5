"""How the model stood at some steps of its training."""

from collections.abc import Sequence
from math import log
from statistics import fmean
from typing import NamedTuple

from whatsit.data.files import Split, both
from whatsit.model import Model
from whatsit.predict import answer, encode
from whatsit.text.sentence import Sentence
from whatsit.text.vocabulary import Vocabulary

SCORED = 2000  # the most validation sentences that are scored each time


class HistoryEntry(NamedTuple):
    """The loss and scores are the validation split's."""

    step: int
    loss: float
    accuracy: float
    pair_accuracy: float
    headline: list[list[float]]  # the attention of the pronoun in each headline sentence


class Recorder:
    def __init__(self, vocabulary: Vocabulary, validation: Split, headline: Sequence[Sentence]):
        some = Split(validation.rows[:SCORED], validation.sentences[:SCORED], {})
        self.answers, self.pairs = some.answers(), some.pairs()
        self.validation = [*encode(vocabulary.cached(some.sentences), some.sentences)]
        self.headline = [*encode(vocabulary, headline)]

    def record(self, model: Model, step: int) -> HistoryEntry:
        predictions = [*zip(answer(model, self.validation), self.answers, strict=True)]
        loss = -fmean(log(prediction.candidate_probabilities()[right]) for prediction, right in predictions)
        chosen = [prediction.best_candidate()[0] == right for prediction, right in predictions]
        attention = [prediction.attention for prediction in answer(model, self.headline)]
        return HistoryEntry(step, loss, fmean(chosen), fmean(both(chosen, self.pairs)), attention)


def steps_to_record(steps: int, count: int) -> set[int]:
    """More of them early on, when the attention changes most."""
    return {round(steps * (n / count) ** 2) for n in range(count + 1)}
