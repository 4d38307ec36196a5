"""The tokenizer: splits text into words as the language's folder says, and gives each known word an id."""

import re
from collections.abc import Iterable

from tokenizers import Regex, Tokenizer, models, normalizers, pre_tokenizers

from whatsit.data.language import Language
from whatsit.errors import WhatsitError

MAX_WORDS = 64
PAD, UNKNOWN = "[pad]", "[unknown]"
FIRST_PLACEHOLDER = 2
PLACEHOLDERS = [f"[unknown {i}]" for i in range(MAX_WORDS)]  # enough for every word to have its own


def build_tokenizer(language: Language, grammar_words: Iterable[str] = ()) -> Tokenizer:
    """A tokenizer that can split but knows no word yet. An unspaced language splits at `grammar_words`."""
    tokenizer = Tokenizer(models.WordLevel())
    steps = [normalizers.Replace(old, new) for old, new in same_characters(language).items()]
    tokenizer.normalizer = normalizers.Sequence([*steps, normalizers.Lowercase()])
    pattern = language.words
    if "<known>" in pattern:
        known = {tokenizer.normalizer.normalize_str(word) for word in grammar_words}
        pattern = pattern.replace("<known>", longest_match(word for word in known if word.isalpha()))
    try:
        tokenizer.pre_tokenizer = pre_tokenizers.Split(Regex(pattern), "removed", invert=True)
    except Exception as error:  # tokenizers raises nothing more exact
        raise WhatsitError(f"language.yaml of {language.name}: mend the pattern under `words` ({error}).") from None
    return tokenizer


def same_characters(language: Language) -> dict[str, str]:
    """Normalising keeps the length, so offsets point into the typed text. Lower case alone would lengthen İ."""
    return {"İ": "i", **language.same}


def longest_match(words: Iterable[str]) -> str:
    """A pattern for the longest of these words, grouped by first character so that it fails fast."""
    endings: dict[str, list[str]] = {}
    for word in sorted(words, key=lambda word: (-len(word), word)):
        endings.setdefault(word[0], []).append(re.escape(word[1:]))
    return "(?:" + "|".join(f"{first}(?:{'|'.join(rest)})" for first, rest in endings.items()) + ")"


def set_vocabulary(tokenizer: Tokenizer, words: Iterable[str]) -> None:
    """Sorted, so the ids depend on nothing but the set of words."""
    tokens = [PAD, UNKNOWN, *PLACEHOLDERS, *sorted(set(words))]
    tokenizer.model = models.WordLevel({token: i for i, token in enumerate(tokens)}, unk_token=UNKNOWN)


def split(tokenizer: Tokenizer, text: str) -> list[tuple[str, tuple[int, int]]]:
    """Each word's normal form, and where it stands in the text."""
    return list(tokenizer.pre_tokenizer.pre_tokenize_str(tokenizer.normalizer.normalize_str(text)))
