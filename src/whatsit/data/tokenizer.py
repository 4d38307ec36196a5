"""The tokenizer: splits text into words as the language's folder says, and gives each known word an id."""

from collections.abc import Iterable

from tokenizers import Regex, Tokenizer, models, normalizers, pre_tokenizers

from whatsit.data.language import Language
from whatsit.errors import WhatsitError

MAX_WORDS = 64
PAD, UNKNOWN = "[pad]", "[unknown]"
FIRST_PLACEHOLDER = 2
PLACEHOLDERS = [f"[unknown {i}]" for i in range(MAX_WORDS)]  # enough for every word to have its own


def build_tokenizer(language: Language, words: Iterable[str] = (), nouns: Iterable[str] = ()) -> Tokenizer:
    """A tokenizer that can split but knows no word yet. An unspaced language splits at the given words."""
    tokenizer = Tokenizer(models.WordLevel())
    steps = [normalizers.Replace(old, new) for old, new in same_characters(language).items()]
    tokenizer.normalizer = normalizers.Sequence([*steps, normalizers.Lowercase()])
    short = {noun for noun in nouns if len(noun) == 1 and noun.isalpha()}
    known = {word.lower() for word in words if word.isalpha()} - short
    pattern = language.words.replace("<known>", longest_match(known)).replace("<noun>", longest_match(short))
    try:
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


def set_vocabulary(tokenizer: Tokenizer, words: Iterable[str]) -> None:
    """Sorted, so the ids depend on nothing but the set of words."""
    tokens = [PAD, UNKNOWN, *PLACEHOLDERS, *sorted(set(words))]
    tokenizer.model = models.WordLevel({token: i for i, token in enumerate(tokens)}, unk_token=UNKNOWN)


def split(tokenizer: Tokenizer, text: str) -> list[tuple[str, tuple[int, int]]]:
    """Each word's normal form, and where it stands in the text."""
    return list(tokenizer.pre_tokenizer.pre_tokenize_str(tokenizer.normalizer.normalize_str(text)))
