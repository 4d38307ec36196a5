"""What the model made of one sentence. Tables and figures are drawn from this."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, Self

import numpy as np
import torch
from numpy.typing import NDArray

from whatsit.model import LayerSteps
from whatsit.predict import Prediction, encode, forward
from whatsit.runs.run import Run
from whatsit.text.sentence import Sentence
from whatsit.why import Why, take_each_word_away


class Origin(NamedTuple):
    """Who was asked what: all that it takes to ask again."""

    run: Run
    name: str  # of the model, as the user asked for it
    sentence: Sentence
    best: int  # the place of the answer, or when unsure of the best guess


@dataclass(frozen=True)
class Answer:
    """The fields are what `ask --json` prints. The properties cost a forward pass, and wait until they are read."""

    sentence: str
    answer: str | None  # None when the model is unsure
    confidence: float  # the probability of the best word or candidate
    words: list[str]  # as typed, punctuation included
    attention: list[float]  # the pronoun's row, averaged over heads
    unknown: list[str]  # words that the model has no vector for
    pronoun: int  # its place in `words`
    heads: list[list[float]]  # the pronoun's row in each head
    place: int | None  # where the answer stands in `words`
    probabilities: list[float]  # one for each word
    layers: list[list[list[float]]]  # the pronoun's row in each head of each trained layer; the last is `heads`

    @classmethod
    def of(cls, run: Run, name: str, prediction: Prediction) -> Self:
        sentence, confidence = prediction.sentence, prediction.confidence
        place = prediction.place if confidence >= run.info.threshold else None
        answer = None if place is None else sentence.words[place]
        if sentence.candidates:
            best, confidence = prediction.best_candidate()
            answer, own = sentence.candidates[best].text, sentence.candidates[best].own
            heads = [i for i in own if sentence.forms[i] == sentence.forms[own[-1]]]
            place = max(heads, key=prediction.probabilities.__getitem__)
        firsts = {sentence.forms.index(sentence.forms[i]) for i in run.vocabulary.unknown(sentence)}
        unknown = [sentence.words[i] for i in sorted(firsts)]
        layers = [layer.tolist() for layer in prediction.layers]
        made = cls(
            sentence.text,
            answer,
            confidence,
            sentence.words,
            prediction.attention,
            unknown,
            sentence.pronoun,
            layers[-1],
            place,
            prediction.probabilities,
            layers,
        )
        vars(made)["origin"] = Origin(run, name, sentence, prediction.place if place is None else place)
        return made

    @property
    def origin(self) -> Origin:
        """No field, so that it stays out of `asdict`, `repr` and `==`."""
        origin: Origin = vars(self)["origin"]
        return origin

    @cached_property
    def without_each_word(self) -> Why:
        return take_each_word_away(self.origin.run, self.origin.sentence, self.origin.best)

    @property
    def why(self) -> list[float]:
        """For each word, how far the attention on the answer falls without it. When unsure, on the best guess."""
        return self.without_each_word.falls

    @cached_property
    def every_row(self) -> LayerSteps:
        """The last layer's steps when every word asks, and not the pronoun alone."""
        (questions,) = encode(self.origin.run.vocabulary, [self.origin.sentence])
        return forward(self.origin.run.model, questions, torch.arange(len(self.words))[None]).layer

    @property
    def q(self) -> NDArray[np.float32]:
        """(heads, words, d_k), as are k and v."""
        return self.every_row.q[0].numpy().copy()

    @property
    def k(self) -> NDArray[np.float32]:
        return self.every_row.k[0].numpy().copy()

    @property
    def v(self) -> NDArray[np.float32]:
        return self.every_row.v[0].numpy().copy()

    @property
    def matrix(self) -> NDArray[np.float32]:
        """(words, words), averaged over heads. Only the pronoun's row was trained."""
        return self.every_row.weights[0].mean(0).numpy()


def noun_weights(run: Run, attention: Sequence[Sequence[float]]) -> list[list[float]]:
    """From the pronoun's row in both headline sentences to [sentence][noun]. In sentence i, noun i is the right one."""
    headline = run.info.language.headline
    return [
        [sum(row[i] for i in noun.places) for noun in run.reader.read(text, headline.answers).candidates]
        for text, row in zip(headline.sentences, attention, strict=True)
    ]


def flips(weights: Sequence[Sequence[float]]) -> bool:
    """Whether the right noun gets more than half of the attention in both headline sentences."""
    return weights[0][0] > 0.5 and weights[1][1] > 0.5
