"""From a typed sentence to its words, its pronoun and the places of its candidates."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from tokenizers import Tokenizer

from whatsit.data.language import Language, read_language
from whatsit.data.tokenizer import MAX_WORDS, split
from whatsit.errors import WhatsitError, quoted
from whatsit.paths import home

MAX_CHARACTERS = 1000
ANY_BLANK = re.compile(r"(?<![^\W_])_+(?![^\W_])")
NOT_TEXT = re.compile("[\ud800-\udfff]")  # what Python makes of bytes that it could not decode


class Unusable(WhatsitError):
    """A sentence that a file may hold by design. A file's reader skips and counts it."""

    def __init__(self, message: str, reason: str = ""):
        super().__init__(message)
        self.reason = reason


class Candidate(NamedTuple):
    text: str
    places: list[int]  # of all its words
    own: list[int]  # of the words that the other candidates lack


class Sentence(NamedTuple):
    text: str
    words: list[str]  # as typed
    forms: list[str]  # as the vocabulary spells them
    pronoun: int
    candidates: list[Candidate]


class Reader:
    def __init__(self, language: Language, tokenizer: Tokenizer):
        self.language = language
        self.tokenizer = tokenizer
        self.marked = re.compile(rf"[\[［【]\s*({re.escape(language.pronoun)})\s*[\]］】]", re.IGNORECASE)
        self.blank = re.compile(language.blank or "(?!)", re.IGNORECASE)
        self.forms_of = lru_cache(10_000)(lambda text: [form for form, _ in split(tokenizer, text)])

    def read(self, text: str, candidates: Sequence[str] = ()) -> Sentence:
        for given in (text, *candidates):
            check_text(given)
        plain, mark = self.unmark(text)
        pieces = split(self.tokenizer, plain)
        if not self.language.spaces:
            pieces = self.cut_out(candidates, plain, pieces)
        if len(pieces) > MAX_WORDS:
            raise WhatsitError(
                f"{quoted(text)} has {len(pieces)} words and marks, over the limit of {MAX_WORDS}. Shorten it."
            )
        forms = [form for form, _ in pieces]
        words = [plain[start:end] for _, (start, end) in pieces]
        pronouns = [i for i, form in enumerate(forms) if form == self.language.pronoun]
        if mark is not None:
            pronouns = [i for i in pronouns if pieces[i][1][0] == mark]
        if len(pronouns) != 1:
            raise self.pronoun_error(text, len(pronouns))
        return Sentence(plain, words, forms, pronouns[0], self.find(candidates, forms, text))

    def unmark(self, text: str) -> tuple[str, int | None]:
        """The text with a plain pronoun in place of `[it]` or `the _`, and where that pronoun starts."""
        pronoun = self.language.pronoun
        marks = [*self.marked.finditer(text)] or [*self.blank.finditer(text)]
        if len(marks) > 1:
            raise WhatsitError(f"{quoted(text)} marks more than one pronoun. Keep one mark.")
        if marks:
            mark = marks[0]
            typed = mark[1] if mark.re is self.marked else pronoun
            return text[: mark.start()] + typed + text[mark.end() :], mark.start()
        if "_" in text and ANY_BLANK.search(text):
            raise Unusable(f"{quoted(text)} has a blank. Write [{pronoun}] there.", "another kind of blank")
        return text, None

    def pronoun_error(self, text: str, count: int) -> WhatsitError:
        pronoun = self.language.pronoun
        if count:
            return WhatsitError(f'{quoted(text)} has "{pronoun}" {count} times. Mark the one to resolve: [{pronoun}].')
        for other in other_languages(self.language):
            edge = r"\b" if other.spaces else ""
            if re.search(edge + re.escape(other.pronoun) + edge, text, re.IGNORECASE):
                return WhatsitError(
                    f"{quoted(text)} looks like {other.name}, and this model reads {self.language.name}. "
                    f"Use --config {other.config} (with make, CONFIG={other.config})."
                )
        example = self.language.headline.sentences[0]
        return WhatsitError(f'{quoted(text)} has no "{pronoun}". Write a sentence with one, such as: {example}')

    def find(self, candidates: Sequence[str], forms: list[str], text: str) -> list[Candidate]:
        matches = [self.matches(candidate, forms) for candidate in candidates]
        # "fish" beside "fish tank" means the fish that is not part of the tank.
        every = [match for found in matches for match in found]
        places = [[i for one in found if not any(one < other for other in every) for i in one] for found in matches]
        result = []
        for candidate, mine in zip(candidates, places, strict=True):
            if not mine:
                raise Unusable(
                    f"The candidate {quoted(candidate)} is not in {quoted(text)}. Give whole words from it.",
                    "an option is not in the sentence",
                )
            if places.count(mine) > 1:
                raise Unusable(
                    f"The candidate {quoted(candidate)} is there twice. Give different ones.",
                    "the options are the same",
                )
            others = {forms[i] for theirs in places if theirs is not mine for i in theirs}
            mine = sorted(set(mine))
            result.append(Candidate(candidate, mine, [i for i in mine if forms[i] not in others] or mine))
        return result

    def matches(self, candidate: str, forms: list[str]) -> list[set[int]]:
        """Each run of whole words that spells the candidate."""
        wanted = "".join(self.forms_of(candidate))
        found = []
        for start in [i for i, form in enumerate(forms) if wanted.startswith(form)]:
            end, spelt = start, ""
            while len(spelt) < len(wanted) and end < len(forms):
                end, spelt = end + 1, spelt + forms[end]
            if spelt == wanted:
                found.append(set(range(start, end)))
        return found

    def cut_out(
        self, candidates: Sequence[str], text: str, pieces: list[tuple[str, tuple[int, int]]]
    ) -> list[tuple[str, tuple[int, int]]]:
        """Without spaces, the edges of an unknown word are a guess. A candidate tells us where they are."""
        for candidate in candidates:
            if not self.matches(candidate, [form for form, _ in pieces]):
                rest = text
                for other in candidates:
                    rest = rest.replace(other, " " * len(other)) if len(other) > len(candidate) else rest
                start = rest.find(candidate)
                for edge in (start, start + len(candidate)) if start >= 0 else ():
                    pieces = [part for piece in pieces for part in cut_at(edge, *piece)]
        return pieces


def check_text(text: str) -> None:
    if isinstance(text, str) and len(text) > MAX_CHARACTERS:
        raise WhatsitError(f"{quoted(text)} is over the limit of {MAX_CHARACTERS} characters. Shorten it.")
    if not isinstance(text, str) or NOT_TEXT.search(text):
        raise WhatsitError("A sentence or candidate must be text. Pass a string, and type or save it as UTF-8.")


def cut_at(edge: int, form: str, span: tuple[int, int]) -> list[tuple[str, tuple[int, int]]]:
    start, end = span
    if start < edge < end:
        return [(form[: edge - start], (start, edge)), (form[edge - start :], (edge, end))]
    return [(form, span)]


def other_languages(language: Language) -> list[Language]:
    languages = (read_language(path.parent) for path in sorted(home().glob("data/*/language.yaml")))
    return [other for other in languages if other.pronoun != language.pronoun]


class Letters(dict[int, int | None]):
    """A table for str.translate that keeps letters and digits. It is several times faster than a pattern."""

    def __missing__(self, code: int) -> int | None:
        return self.setdefault(code, code if chr(code).isalnum() else None)


LETTERS = Letters()


def fingerprint(text: str) -> str:
    """Equal for sentences that differ only in case, spacing or punctuation."""
    return text.translate(LETTERS).lower()
