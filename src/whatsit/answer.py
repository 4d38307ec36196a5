"""What the model made of one sentence. Tables and figures are drawn from this."""

from dataclasses import dataclass
from typing import Self

from whatsit.predict import Prediction
from whatsit.runs.run import Run


@dataclass(frozen=True)
class Answer:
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
    def of(cls, run: Run, prediction: Prediction) -> Self:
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
        return cls(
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
