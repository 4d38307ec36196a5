"""Splits text into words as the language's folder says, and gives each its id. All text goes through `Splitter`."""

import re
from collections.abc import Iterable
from functools import lru_cache
from itertools import chain, pairwise
from typing import NamedTuple

from tokenizers import Regex, Tokenizer, models, normalizers, pre_tokenizers

from whatsit.errors import WhatsitError
from whatsit.text.dictionary import Dictionary
from whatsit.text.language import Language

MAX_WORDS = 64
PAD, UNKNOWN = "[pad]", "[unknown]"
UNKNOWN_ID, FIRST_PLACEHOLDER = 1, 2
PLACEHOLDERS = [f"[unknown {n}]" for n in range(MAX_WORDS)]  # stand-ins, enough for each word to have its own
CONTROL = re.compile(r"[\0-\5]|[^\0-\5]+")


class Word(NamedTuple):
    typed: str
    form: str  # as the vocabulary spells it
    id: int


class Splitter:
    """Text is cut into chunks that no word crosses. Chunks come again and again, so each is encoded only once."""

    def __init__(self, language: Language, tokenizer: Tokenizer, dictionary: Dictionary | None = None):
        self.language, self.tokenizer, self.dictionary = language, tokenizer, dictionary
        self.variants = str.maketrans(dictionary.variants if dictionary else {})  # too many for a normalizer
        self.stretch = re.compile(language.dictionary.cuts if language.dictionary else "(?!)")
        self.cut = lru_cache(200_000)(self.cut_anew)
        self.joined = re.compile(rf"\s(?:{language.joins or '(?!)'})", re.IGNORECASE)
        self.gap = re.compile(rf"\s++(?!{language.joins})", re.IGNORECASE)
        self.encode = lru_cache(200_000)(self.encode_anew)

    def split(self, text: str) -> list[Word]:
        return [*chain.from_iterable(map(self.encode, self.chunks(text)))]

    def chunks(self, text: str) -> list[str]:
        """A control character between spaces, which the grammar uses as a mark, comes back as a chunk of its own."""
        if not self.language.spaces:
            return [*chain.from_iterable(map(self.cut, CONTROL.findall(text)))]
        return self.gap.split(text) if self.joined.search(text) else text.split()

    def cut_anew(self, text: str) -> list[str]:
        """Each word that the dictionary finds is a chunk, and so is what lies between its stretches."""
        edges = [0]
        if self.dictionary:
            for stretch in self.stretch.finditer(text.translate(self.variants).lower()):
                edges += [stretch.start() + end for end in (0, *self.dictionary.cut(stretch[0]))]
        return [text[start:end] for start, end in pairwise([*edges, len(text)]) if start < end]

    def encode_anew(self, chunk: str) -> list[Word]:
        encoding = self.tokenizer.encode(chunk.translate(self.variants))
        typed = [chunk[start:end] for start, end in encoding.offsets]
        return [*map(Word, typed, map(self.form, typed), encoding.ids)]

    def trim_caches(self, most: int = 20_000) -> None:
        """Filled with a large file's sentences, they could take a gigabyte."""
        for cache in (self.cut, self.encode):
            if cache.cache_info().currsize > most:
                cache.cache_clear()

    def form(self, typed: str) -> str:
        return str(self.tokenizer.normalizer.normalize_str(typed.translate(self.variants)))

    def whole(self, typed: str) -> Word:
        """This text as one word, whatever the pattern would make of it."""
        form = self.form(typed)
        return Word(typed, form, self.tokenizer.token_to_id(form) or UNKNOWN_ID)

    def learn(self, chunks: Iterable[str], forms: set[str]) -> None:
        """Makes these forms and the chunks' words the vocabulary. Sorted, so the ids depend only on the set."""
        forms = forms | {word.form for chunk in chunks for word in self.encode(chunk)}
        set_vocabulary(self.tokenizer, [*PLACEHOLDERS, *sorted(forms)])
        self.encode.cache_clear()


def set_vocabulary(tokenizer: Tokenizer, tokens: list[str]) -> None:
    ids = {token: i for i, token in enumerate([PAD, UNKNOWN, *tokens])}
    tokenizer.model = models.WordLevel(ids, unk_token=UNKNOWN)


def build_tokenizer(language: Language, words: Iterable[str] = (), nouns: Iterable[str] = ()) -> Tokenizer:
    """A tokenizer that can split but knows no word yet. An unspaced language may split at the given words."""
    tokenizer = Tokenizer(models.WordLevel())
    set_vocabulary(tokenizer, [])
    short = {noun for noun in nouns if len(noun) == 1 and noun.isalpha()}
    known = {word.lower() for word in words if word.isalpha()} - short
    pattern = language.words.replace("<known>", longest_match(known)).replace("<noun>", longest_match(short))
    steps = [normalizers.Replace(old, new) for old, new in same_characters(language).items()]
    try:
        join = [normalizers.Replace(Regex(rf"\s+(?={language.joins})"), "")] if language.joins else []
        tokenizer.normalizer = normalizers.Sequence([*steps, normalizers.Lowercase(), *join])
        tokenizer.pre_tokenizer = pre_tokenizers.Split(Regex(pattern), "removed", invert=True)
    except Exception as error:  # tokenizers raises nothing more exact
        raise WhatsitError(f"language.yaml of {language.name}: mend the pattern under `words` ({error}).") from None
    return tokenizer


def same_characters(language: Language) -> dict[str, str]:
    """Normalising keeps the length, so offsets point into the typed text. Lower case alone would lengthen İ."""
    return {"İ": "i", **language.same}


def longest_match(words: Iterable[str]) -> str:
    """A pattern for the longest of these words. One long list of alternatives would be tried one by one, so
    they are grouped by first character, and those again in blocks that a single test can skip."""
    endings: dict[str, list[str]] = {}
    for word in sorted(words, key=lambda word: (-len(word), word)):
        endings.setdefault(word[0], []).append(word[1:])
    firsts = sorted(endings)
    blocks = [
        f"(?=[{''.join(block)}])(?:" + "|".join(f"{first}(?:{'|'.join(endings[first])})" for first in block) + ")"
        for block in (firsts[start : start + 30] for start in range(0, len(firsts), 30))
    ]
    return f"(?:{'|'.join(blocks) or '(?!)'})"
