"""What a language's folder says in language.yaml: its pronoun, headline pair and way to split words."""

import re
from pathlib import Path
from typing import Annotated

from pydantic import AfterValidator, Field

from whatsit import yamlfile
from whatsit.yamlfile import Section


def compiles(pattern: str) -> str:
    try:
        re.compile(pattern)
    except re.error as error:
        raise ValueError(f"It should be a regular expression ({error})") from None
    return pattern


def replaces(rule: tuple[str, str]) -> tuple[str, str]:
    try:
        re.sub(*rule, "")
    except (re.error, IndexError, TypeError) as error:
        raise ValueError(f"The replacement should fit its pattern ({error})") from None
    return rule


Pattern = Annotated[str, AfterValidator(compiles)]
Character = Annotated[str, Field(min_length=1, max_length=1)]
Words = Annotated[list[str], Field(min_length=1)]


class Headline(Section):
    sentences: tuple[str, str]
    answers: tuple[str, str]


class HeldOut(Section):
    together: list[Words]
    wordings: list[Words]


class Language(Section):
    name: str
    config: str
    pronoun: str
    blank: Pattern | None = None
    headline: Headline
    spaces: bool
    words: str
    same: dict[Character, Character]
    tidy: list[Annotated[tuple[Pattern, str], AfterValidator(replaces)]]
    wordings: list[str]
    held_out: HeldOut


def read_language(folder: Path) -> Language:
    path = folder / "language.yaml"
    return yamlfile.validate(Language, yamlfile.read(path), str(path))
