"""Which word made the attention go there? Take each word away in turn, and run the real model again.

The attention cannot say: it shows where the pronoun looks, and the cue that sent it there often gets a weight of 0.
"""

from typing import NamedTuple
from unicodedata import category

import numpy as np

from whatsit.predict import predict
from whatsit.runs.run import Run
from whatsit.text.sentence import Sentence


class Why(NamedTuple):
    weight: float  # the attention on the answer, with every word there
    falls: list[float]  # for each word: how far that weight falls without it; below 0 if it rises
    rival: int  # the place of the word that comes nearest to being the answer instead: mostly the other noun


def take_each_word_away(run: Run, sentence: Sentence, answer: int) -> Why:
    """A word that is taken away becomes one that the model never met, so all others keep their places."""
    # The pronoun has to stay, as it asks the question. So does punctuation: in "the street, because", an unknown word
    # in place of the comma would be taken for the noun.
    versions = [
        sentence if i == sentence.pronoun or is_punctuation(form) else run.vocabulary.without(sentence, {i})
        for i, form in enumerate(sentence.forms)
    ]
    predictions = predict(run.model, run.vocabulary, versions)

    is_answer = np.array(sentence.forms) == sentence.forms[answer]  # a word that stands twice is one answer
    weights = np.array([each.attention for each in predictions])[:, is_answer].sum(1)

    chances = np.array([each.probabilities for each in predictions])  # (the word that is away, words)
    np.fill_diagonal(chances, 0)  # neither a word that is away nor the pronoun is a rival
    chances[:, sentence.pronoun] = 0
    rival = np.where(is_answer, -1, chances.max(0)).argmax()
    return Why(float(weights[sentence.pronoun]), (weights[sentence.pronoun] - weights).tolist(), int(rival))


def is_punctuation(form: str) -> bool:
    return all(category(character).startswith("P") for character in form)
