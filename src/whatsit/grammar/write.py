"""Turns a drawn pair into written sentences, which keep marks after their nouns, pronoun and cue."""

import re
from functools import cache
from typing import NamedTuple

from whatsit.errors import WhatsitError, quoted
from whatsit.grammar.draw import CUE, OBJECT, SUBJECT, Pair
from whatsit.text.language import Language

PRONOUN = "\4"
MARKS = (SUBJECT, OBJECT, PRONOUN, CUE)
NO_MARKS = str.maketrans("", "", "".join(MARKS))
SENTENCE_START = re.compile(rf"[.?!\n] ?{CUE}?\w")


class Written(NamedTuple):
    text: str  # SUBJECT, OBJECT and PRONOUN each follow their word, and CUE stands on both sides of the cue
    cue: str
    answer: str  # the mark that follows the answer: the pronoun's own, if it stands for nothing


class Writer:
    def __init__(self, language: Language):
        self.language = language
        self.rules = [(re.compile(pattern), replacement) for pattern, replacement in language.tidy]
        self.bracketed = re.compile(rf"\[({'|'.join(map(re.escape, language.pronouns))})\]", re.IGNORECASE)
        word = re.escape(language.pronoun)
        self.plain = re.compile(rf"{word}(?<![\w-]{word})(?![\w-])" if language.spaces else word, re.IGNORECASE)
        self.write_cue = cache(lambda cue: self.tidy(self.mark_bracketed(cue)))

    def sentences(self, pair: Pair) -> list[Written]:
        """Twins; or one sentence, if the wording has one noun or its pronoun stands for nothing."""
        wording = self.mark_bracketed(pair.wording)
        cues = [*zip(map(self.write_cue, pair.cues), (SUBJECT, OBJECT), strict=False)] or [("", PRONOUN)]
        if PRONOUN not in wording and not all(PRONOUN in cue for cue, _ in cues):
            wording = self.mark_nearest(wording, pair)
        wording = self.tidy(wording)
        return [
            Written(capitalised(fill(wording, cue)), cue, answer) for cue, answer in cues if answer in wording + cue
        ]

    def mark_bracketed(self, text: str) -> str:
        return self.bracketed.sub(lambda match: match[1] + PRONOUN, text) if "[" in text else text

    def mark_nearest(self, wording: str, pair: Pair) -> str:
        """With no brackets, the pronoun is the last before the cue, and so not the one in "didn't make it to"."""
        ends = [match.end() for match in self.plain.finditer(wording)]
        if not ends:
            raise WhatsitError(
                f"{pair.frame.name.where}: {quoted(wording.translate(NO_MARKS))} has no pronoun. "
                f"Write one in the wording or in each cue, such as [{self.language.pronoun}]."
            )
        cue = wording.index(CUE)
        end = max([end for end in ends if end <= cue], default=ends[0])
        return wording[:end] + PRONOUN + wording[end:]

    def tidy(self, text: str) -> str:
        if not self.language.spaces:
            text = text.replace(" ", "")
        for pattern, replacement in self.rules:
            text = pattern.sub(replacement, text)
        return text

    def with_brackets(self, text: str) -> str:
        """The sentence as a sentence file holds it: no marks, and its pronoun in brackets."""
        before, _, after = text.partition(PRONOUN)
        size = max(len(p) for p in self.language.pronouns if before[-len(p) :].lower() == p)
        return f"{before[:-size]}[{before[-size:]}]{after}".translate(NO_MARKS)


def fill(wording: str, cue: str) -> str:
    """A pronoun that is marked in the cue goes before the wording's."""
    return (wording.replace(PRONOUN, "") if PRONOUN in cue else wording).replace(CUE, CUE + cue + CUE)


def capitalised(text: str) -> str:
    return SENTENCE_START.sub(lambda start: start[0].upper(), "\n" + text)[1:]
