"""The trained model's forward pass on sentences, as plain numbers."""

from collections.abc import Sequence
from math import exp
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray

from whatsit.data.sentences import Sentence
from whatsit.data.vocabulary import Vocabulary
from whatsit.model import Model

BATCH = 512


class Prediction(NamedTuple):
    sentence: Sentence
    heads: NDArray[np.float32]  # (heads, words): the row of "it"
    scores: list[float]  # of each word

    def attention(self) -> list[float]:
        weights: list[float] = (self.heads.mean(0) if len(self.heads) > 1 else self.heads[0]).tolist()
        return weights

    def best_word(self) -> tuple[int, float]:
        """Its place and probability. A word that stands twice is one answer, not two."""
        by_form = dict(zip(self.sentence.forms, self.scores, strict=True))
        best, probability = choose([*by_form.values()])
        return self.sentence.forms.index([*by_form][best]), probability

    def names(self, place: int, candidate: int) -> bool:
        """Whether the word at this place is one of the candidate's own."""
        return any(
            self.sentence.forms[i] == self.sentence.forms[place] for i in self.sentence.candidates[candidate].own
        )

    def best_candidate(self) -> tuple[int, float]:
        return choose([max([self.scores[i] for i in candidate.own]) for candidate in self.sentence.candidates])

    def candidate_attention(self) -> list[float]:
        weights = self.attention()
        return [sum([weights[i] for i in candidate.places]) for candidate in self.sentence.candidates]


def choose(scores: list[float]) -> tuple[int, float]:
    """The place of the highest score, and its share after a softmax."""
    top = max(scores)
    return scores.index(top), 1 / sum([exp(score - top) for score in scores])


@torch.inference_mode()
def predict(
    model: Model, vocabulary: Vocabulary, sentences: Sequence[Sentence], swap: bool = False
) -> list[Prediction]:
    """With `swap`, the two candidates trade their attention: a check that the attention causes the answer."""
    predictions = []
    for start in range(0, len(sentences), BATCH):
        some = sentences[start : start + BATCH]
        pieces, words, it = (part.to(model.table.device) for part in vocabulary.encode(some))
        x = model.embed(pieces)[words]
        pattern = model.layer.row(x, words > 0, it)
        for i, sentence in enumerate(some if swap else ()):
            nouns = [candidate.own[-1] for candidate in sentence.candidates]
            pattern[i, :, nouns] = pattern[i, :, nouns[::-1]]
        scores = model.score(model.layer.fetch(x, pattern), x).tolist()
        for sentence, heads, row in zip(some, pattern.cpu().numpy(), scores, strict=True):
            length = len(sentence.words)
            predictions.append(Prediction(sentence, heads[:, :length], row[:length]))
    return predictions
