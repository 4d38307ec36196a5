"""From a typed sentence to its words, its pronoun and the places of its candidates."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from tokenizers import Tokenizer

from whatsit.errors import WhatsitError, quoted
from whatsit.text.blank import blank_pattern
from whatsit.text.dictionary import Dictionary
from whatsit.text.language import Language, other_languages
from whatsit.text.tokenizer import MAX_WORDS, Splitter, Word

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
    own: list[int]  # of its head, which is its last word, and of the words that the other candidates lack

    @property
    def head(self) -> int:
        return self.places[-1]


class Sentence(NamedTuple):
    text: str
    words: list[str]  # as typed
    forms: list[str]  # as the vocabulary spells them
    ids: list[int]
    pronoun: int
    candidates: list[Candidate]


class Reader:
    def __init__(self, language: Language, tokenizer: Tokenizer, dictionary: Dictionary | None = None):
        self.language, self.splitter = language, Splitter(language, tokenizer, dictionary)
        self.pronouns = {*language.pronouns}
        any_pronoun = "|".join(spellings(word, dictionary.variants if dictionary else {}) for word in language.pronouns)
        self.marked = re.compile(rf"[\[［【]\s*({any_pronoun})\s*[\]］】]", re.IGNORECASE)
        self.blank = re.compile(blank_pattern(language.blank), re.IGNORECASE)
        self.forms_of = lru_cache(10_000)(lambda text: [word.form for word in self.splitter.split(text)])

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickle cannot take the caches."""
        return Reader, (self.language, self.splitter.tokenizer, self.splitter.dictionary)

    def read(self, text: str, candidates: Sequence[str] = ()) -> Sentence:
        for given in (text, *candidates):
            check_text(given)
        plain, mark = self.unmark(text)
        words = self.splitter.split(plain)
        if not self.language.spaces:
            words = self.cut_out(plain, words, candidates, mark)
        if len(words) > MAX_WORDS:
            raise WhatsitError(
                f"{quoted(text)} has {len(words)} words and marks, over the limit of {MAX_WORDS}. Shorten it."
            )
        if not words:
            raise self.pronoun_error(text, [])
        typed, forms, ids = map(list, zip(*words, strict=True))
        if mark is not None:
            found = [
                i for i, span in enumerate(spans(plain, typed)) if span[0] == mark[0] and forms[i] in self.pronouns
            ]
        elif self.language.pronoun in forms:
            found = [i for i, form in enumerate(forms) if form == self.language.pronoun]
        else:
            found = [i for i, form in enumerate(forms) if form in self.pronouns]
        if len(found) != 1:
            raise self.pronoun_error(text, [forms[i] for i in found])
        return Sentence(plain, typed, forms, ids, found[0], self.find(candidates, forms, text) if candidates else [])

    def unmark(self, text: str) -> tuple[str, tuple[int, int] | None]:
        """The text with a plain pronoun in place of `[it]` or `the _`, and where that pronoun starts and ends."""
        pronoun = self.language.pronoun
        marks = [*self.marked.finditer(text)] or [*self.blank.finditer(text)]
        if len(marks) > 1:
            raise WhatsitError(f"{quoted(text)} marks more than one pronoun. Keep one mark.")
        if marks:
            mark = marks[0]
            typed = mark[1] if mark.re is self.marked else pronoun
            return text[: mark.start()] + typed + text[mark.end() :], (mark.start(), mark.start() + len(typed))
        if "_" in text and ANY_BLANK.search(text):
            raise Unusable(f"{quoted(text)} has a blank. Write [{pronoun}] there.", "another kind of blank")
        return text, None

    def pronoun_error(self, text: str, found: list[str]) -> WhatsitError:
        if found:
            listed = ", ".join(f'"{form}"' for form in dict.fromkeys(found))
            return WhatsitError(
                f"{quoted(text)} has {len(found)} pronouns: {listed}. Mark the one to resolve: [{found[-1]}]."
            )
        for other in other_languages(self.language):
            edge = r"\b" if other.spaces else ""
            if re.search(f"{edge}(?:{'|'.join(map(re.escape, other.pronouns))}){edge}", text, re.IGNORECASE):
                return WhatsitError(
                    f"{quoted(text)} looks like {other.name}, and this model reads {self.language.name}. "
                    f"Use --config {other.config} (with make, CONFIG={other.config})."
                )
        pronoun, *others = self.language.pronouns
        nor = f", nor any of {', '.join(others)}" if others else ""
        example = self.language.headline.sentences[0]
        return WhatsitError(f'{quoted(text)} has no "{pronoun}"{nor}. Write a sentence with one, such as: {example}')

    def find(self, candidates: Sequence[str], forms: list[str], text: str) -> list[Candidate]:
        matches = [self.matches(candidate, forms) for candidate in candidates]
        # "fish" beside "fish tank" means the fish that is not part of the tank.
        every = [match for found in matches for match in found]
        matches = [[one for one in found if not any(one < other for other in every)] for found in matches]
        result = []
        for candidate, mine in zip(candidates, matches, strict=True):
            if not mine:
                raise Unusable(
                    f"The candidate {quoted(candidate)} is not in {quoted(text)}. Give whole words from it.",
                    "an option is not in the sentence",
                )
            if matches.count(mine) > 1:
                raise Unusable(
                    f"The candidate {quoted(candidate)} is there twice. Give different ones.",
                    "the options are the same",
                )
            others = {forms[i] for theirs in matches if theirs is not mine for match in theirs for i in match}
            places, heads = sorted(set().union(*mine)), [*map(max, mine)]
            result.append(Candidate(candidate, places, [i for i in places if i in heads or forms[i] not in others]))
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
        self, text: str, words: list[Word], candidates: Sequence[str], mark: tuple[int, int] | None
    ) -> list[Word]:
        """Without spaces, the edges of a word are a guess. A mark or a candidate tells us where they are."""
        words = self.cut_at(mark or (), text, words)
        for candidate in candidates:
            if not self.matches(candidate, [word.form for word in words]):
                rest = text
                for other in candidates:
                    rest = rest.replace(other, " " * len(other)) if len(other) > len(candidate) else rest
                if (start := rest.find(candidate)) >= 0:
                    words = self.cut_at((start, start + len(candidate)), text, words)
        return words

    def cut_at(self, edges: Iterable[int], text: str, words: list[Word]) -> list[Word]:
        for edge in edges:
            for i, (start, end) in enumerate(spans(text, [word.typed for word in words])):
                if start < edge < end:
                    words = [*words[:i], *map(self.splitter.whole, (text[start:edge], text[edge:end])), *words[i + 1 :]]
        return words


def spellings(word: str, variants: dict[str, str]) -> str:
    """A pattern for the word in any variants of its characters: 它们 or 牠們."""
    ways = ([letter, *(old for old, new in variants.items() if new == letter)] for letter in word)
    return "".join(f"(?:{'|'.join(map(re.escape, way))})" for way in ways)


def spans(text: str, words: Iterable[str]) -> list[tuple[int, int]]:
    """Where each word, as typed, starts and ends in its text."""
    found, end = [], 0
    for word in words:
        start = text.index(word, end)
        found.append((start, end := start + len(word)))
    return found


def check_text(text: str) -> None:
    if isinstance(text, str) and len(text) > MAX_CHARACTERS:
        raise WhatsitError(f"{quoted(text)} is over the limit of {MAX_CHARACTERS} characters. Shorten it.")
    if not isinstance(text, str) or NOT_TEXT.search(text):
        raise WhatsitError("A sentence or candidate must be text. Pass a string, and type or save it as UTF-8.")
