"""The Python interface: ask a run about sentences, and about itself."""

import os
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

from whatsit.answer import Answer
from whatsit.config import NamedConfig
from whatsit.errors import WhatsitError
from whatsit.evaluate import Scores, evaluate
from whatsit.nearest import nearest_words
from whatsit.predict import predict
from whatsit.runs.find import find_run
from whatsit.runs.run import Run
from whatsit.text.sentence import Sentence

if TYPE_CHECKING:
    from matplotlib.figure import Figure

AS_LISTS = 'Give each sentence its candidates as a list of strings, such as ["animal", "street"].'


class Pictured:
    """What a result and a list of them share. matplotlib is slow to import, so it waits until it is needed."""

    def panels(self) -> Sequence[Answer]:
        raise NotImplementedError

    def figure(self, why: bool = False, math: bool = False) -> "Figure":
        """What `ask --figure` draws, with `--why` and `--math` if asked for. A notebook shows it."""
        from whatsit.report.figures import answers_figure

        return answers_figure(self.panels(), why, math)

    def save(self, path: str | os.PathLike[str], why: bool = False, math: bool = False) -> Path:
        """Writes that figure as .png, .svg or .pdf."""
        from whatsit.report.canvas import save

        return save(self.figure(why, math), Path(path))

    def _repr_svg_(self) -> str | None:
        """Notebooks call this to show a picture in place of text."""
        from whatsit.report.figures import notebook_svg

        return notebook_svg(self.panels())


class Result(Answer, Pictured):
    """An answer that can draw itself."""

    def panels(self) -> Sequence[Answer]:
        return [self]


class Results(list[Result], Pictured):
    """A list that can draw itself, as can a slice of it."""

    def panels(self) -> Sequence[Answer]:
        return self

    def __getitem__(self, index: Any) -> Any:
        found = super().__getitem__(index)
        return Results(found) if isinstance(index, slice) else found


class Resolver:
    def __init__(self, run: Run, config_name: str = ""):
        """The same settings may have been trained under another config's name, so the folder's is second best."""
        self.run = run
        folder = run.folder.resolve().name
        overrides = [item for item in run.info.overrides if not item.startswith("report.")]
        self.name = " ".join([config_name or folder.rpartition("-")[0] or folder, *overrides])

    def __repr__(self) -> str:
        return f"<whatsit model {self.name}, in {self.run.folder}>"

    def resolve(self, sentence: str, candidates: Iterable[str] | None = None) -> Result:
        """What the pronoun stands for: any word of the sentence, or else one of the candidates."""
        return self.answer([self.run.reader.read(sentence, candidate_list(candidates))])[0]

    def resolve_all(
        self, sentences: Iterable[str], candidates: Iterable[Iterable[str] | None] | None = None
    ) -> Results:
        """The same for many sentences at once. `candidates` has one list for each sentence."""
        texts = as_list(sentences, "resolve_all takes a list of sentences. For one sentence, use resolve.")
        options = [] if is_missing(candidates) else as_list(candidates, AS_LISTS)
        if options and len(options) != len(texts):
            raise WhatsitError(f"There are {len(texts)} sentences and {len(options)} lists of candidates. {AS_LISTS}")
        lists = map(candidate_list, options) if options else [[]] * len(texts)
        return Results(self.answer([*map(self.run.reader.read, texts, lists)]))

    def answer(self, sentences: Sequence[Sentence]) -> list[Result]:
        run = self.run
        return [Result.of(run, self.name, each) for each in predict(run.model, run.vocabulary, sentences)]

    def headline(self) -> Results:
        return self.resolve_all(self.run.info.language.headline.sentences)

    def scores(self, *data: str | os.PathLike[str], full: bool = False) -> Scores:
        """What `eval --json` prints. `data` are sentence files to score too."""
        if not all(isinstance(path, str | os.PathLike) for path in data):
            raise WhatsitError('Give each file as an argument of its own, as in scores("a.csv", "b.csv").')
        return evaluate(self.run, [*map(Path, data)], full) | {"headline": [*map(asdict, self.headline())]}

    def history(self) -> list[dict[str, Any]]:
        """At some steps of training: the validation loss and scores, and the attention in the headline sentences."""
        return [entry._asdict() for entry in self.run.history()]

    def nearest(self, word: str, count: int = 10) -> list[tuple[str, float]]:
        """The known words whose vectors point most nearly the same way, each with its cosine."""
        return nearest_words(self.run, word, count)


def open_model(source: NamedConfig | Path, overrides: Sequence[str] = ()) -> Resolver:
    return Resolver(find_run(source, overrides), "" if isinstance(source, Path) else Path(source.source).stem)


def candidate_list(given: object) -> list[str]:
    """Empty cells of a table mean that the sentence has no candidates."""
    candidates = [] if is_missing(given) else as_list(given, AS_LISTS)
    return [] if all(map(is_missing, candidates)) else candidates


def is_missing(value: object) -> bool:
    """None, or what pandas leaves in an empty cell."""
    return value is None or (not isinstance(value, Iterable) and str(value) in ("nan", "<NA>"))


def as_list(values: Any, remedy: str) -> list[Any]:
    """From a list, an array or a Series. Text would fall into letters, and a DataFrame into its headings."""
    if isinstance(values, str | bytes) or not isinstance(values, Iterable):
        raise WhatsitError(remedy)
    if hasattr(values, "columns"):
        raise WhatsitError('Give one column, df["sentence"], or for candidates the rows: df[["a", "b"]].values.')
    return list(values)
