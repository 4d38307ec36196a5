"""What a language's folder says in language.yaml: its pronouns, headline pair and way to split words."""

import re
from pathlib import Path
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from whatsit import yamlfile
from whatsit.paths import File, home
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


class DictionarySource(Section):
    package: Literal["jieba"]
    cuts: Pattern  # the stretches of text that it cuts into words


class Language(Section):
    name: str
    config: str
    pronoun: str
    other_pronouns: list[str] = Field(default_factory=list)
    blank: Pattern | None = None
    headline: Headline
    spaces: bool
    words: str
    dictionary: DictionarySource | None = None
    joins: Pattern | None = None
    same: dict[Character, Character]
    tidy: list[Annotated[tuple[Pattern, str], AfterValidator(replaces)]]
    wordings: list[str]
    held_out: HeldOut

    @property
    def pronouns(self) -> list[str]:
        return [self.pronoun, *self.other_pronouns]


def read_language(source: Path | File) -> Language:
    return yamlfile.validate(Language, yamlfile.read(source), str(source.path if isinstance(source, File) else source))


def other_languages(language: Language) -> list[Language]:
    languages = map(read_language, sorted(home().glob("data/*/language.yaml")))
    return [other for other in languages if other.pronoun != language.pronoun]
