"""The Python interface: find or train a run, and ask it about sentences."""

import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from whatsit.config import Recipe
from whatsit.data.sentences import Sentence
from whatsit.errors import WhatsitError, printable
from whatsit.naming import run_folder
from whatsit.predict import Prediction, predict
from whatsit.runs import Run, open_run


@dataclass(frozen=True)
class Result:
    sentence: str
    answer: str | None  # None when the model is unsure
    confidence: float  # the probability of the best word or candidate
    words: list[str]  # as typed, punctuation included
    attention: list[float]  # the row of "it", averaged over heads
    unknown: list[str]  # words that the model has no vector for
    pronoun: int  # the place of "it" in `words`
    heads: list[list[float]]  # the row of "it" in each head

    def _repr_svg_(self) -> str:
        """Notebooks call this to show the result as a picture."""
        from whatsit.report.figures import notebook_svg

        return notebook_svg(self)


class Resolver:
    def __init__(self, run: Run):
        self.run = run

    def resolve(self, sentence: str, candidates: Sequence[str] | None = None) -> Result:
        """What "it" stands for: any word of the sentence, or else one of the candidates."""
        return self.resolve_all([sentence], [candidates])[0]

    def resolve_all(
        self, sentences: Iterable[str], candidates: Sequence[Sequence[str] | None] | None = None
    ) -> list[Result]:
        """The same for many sentences at once. `candidates` has one list for each sentence."""
        if isinstance(sentences, str):
            raise WhatsitError("resolve_all takes a list of sentences. For one sentence, use resolve.")
        texts = list(sentences)
        options = [() if given is None else given for given in candidates or [None] * len(texts)]
        if len(options) != len(texts) or any(isinstance(given, str) for given in options):
            raise WhatsitError('Give each sentence its candidates as a list of strings, such as ["animal", "street"].')
        return self.answer(
            [self.run.reader.read(text, list(given)) for text, given in zip(texts, options, strict=True)]
        )

    def answer(self, sentences: Sequence[Sentence]) -> list[Result]:
        return [self.result(prediction) for prediction in predict(self.run.model, self.run.vocabulary, sentences)]

    def headline(self) -> list[Result]:
        return self.resolve_all(self.run.facts.language.headline.sentences)

    def result(self, prediction: Prediction) -> Result:
        sentence, knows = prediction.sentence, self.run.vocabulary.knows
        answer: str | None
        if sentence.candidates:
            best, confidence = prediction.best_candidate()
            answer = sentence.candidates[best].text
        else:
            best, confidence = prediction.best_word()
            answer = sentence.words[best] if confidence >= self.run.facts.threshold else None
        unknown = [sentence.words[sentence.forms.index(f)] for f in dict.fromkeys(sentence.forms) if not knows(f)]
        attention, heads = prediction.attention(), prediction.heads.tolist()
        return Result(sentence.text, answer, confidence, sentence.words, attention, unknown, sentence.pronoun, heads)


def find_run(source: Recipe | Path, overrides: Sequence[str] = ()) -> Run:
    """A run folder as it is, or the run of a config as it is now, trained first if there is none."""
    if isinstance(source, Path):
        return open_run(source, overrides)
    folder = run_folder(source)
    if not folder.exists():
        from whatsit.pipeline import train_run

        print(printable(f"No run matches this config as it is now. Training {folder} first."), file=sys.stderr)
        train_run(source, folder)
    run = open_run(folder)
    return run._replace(config=source.config, facts=run.facts.model_copy(update={"overrides": source.overrides}))
