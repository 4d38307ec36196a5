"""The Python interface: ask a run about sentences."""

from collections.abc import Iterable, Sequence

from whatsit.answer import Answer
from whatsit.errors import WhatsitError
from whatsit.predict import predict
from whatsit.runs.run import Run
from whatsit.text.sentence import Sentence


class Result(Answer):
    """An answer that can draw itself."""

    def _repr_svg_(self) -> str:
        """Notebooks call this to show the result as a picture."""
        from whatsit.report.figures import notebook_svg

        return notebook_svg(self)


class Resolver:
    def __init__(self, run: Run):
        self.run = run

    def resolve(self, sentence: str, candidates: Sequence[str] | None = None) -> Result:
        """What the pronoun stands for: any word of the sentence, or else one of the candidates."""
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
        return [Result.of(self.run, each) for each in predict(self.run.model, self.run.vocabulary, sentences)]

    def headline(self) -> list[Result]:
        return self.resolve_all(self.run.info.language.headline.sentences)
