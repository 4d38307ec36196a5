"""Chooses the probability under which an answer is "unsure"."""

from collections.abc import Sequence

import numpy as np

from whatsit.data.files import Split
from whatsit.model import Model
from whatsit.predict import predict
from whatsit.text.sentence import Reader
from whatsit.text.vocabulary import Vocabulary

GUESS = 1 / 3  # what a guess costs beside a wrong answer: most sentences do have a known cue


def choose_threshold(
    model: Model, vocabulary: Vocabulary, reader: Reader, validation: Split, tuning: Sequence[Split]
) -> float:
    """The one that best parts right answers from wrong ones and from guesses, on generated and on free sentences.

    A guess is any answer to a validation sentence whose cue has been taken away.
    """
    gains: list[tuple[float, float]] = []  # (probability, what giving that answer is worth)
    for split in (validation, *tuning):
        ready = vocabulary.cached(split.sentences)
        predictions = zip(predict(model, ready, split.sentences), split.answers(), strict=True)
        gains += [(prediction.confidence, 1 if prediction.names(answer) else -1) for prediction, answer in predictions]
    blind = [
        vocabulary.without(sentence, cue)
        for sentence, row in zip(validation.sentences, validation.rows, strict=True)
        if (cue := set().union(*reader.matches(row.cue, sentence.forms))) and sentence.pronoun not in cue
    ]
    gains += [(prediction.confidence, -GUESS) for prediction in predict(model, vocabulary.cached(blind), blind)]
    probabilities, worth = np.array(gains).T
    steps = np.arange(1, 100) / 100
    return float(steps[np.argmax([worth[probabilities >= step].sum() for step in steps])])
