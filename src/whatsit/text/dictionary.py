"""Cuts text that has no spaces into words: of all the ways to cut it, the most probable one.

A word's cost is -10 log(its probability), so the cheapest cut is the most probable. Costs are whole numbers, which
lets report/page/words.js break ties in the same way. A run stores its dictionary, and opens without the packages.
"""

import json
import math
import unicodedata
from collections import defaultdict
from collections.abc import Container, Mapping
from pathlib import Path
from typing import Any, NamedTuple

LONGEST = 6  # characters in a word
RARE = 135  # the most that one character costs
UNLISTED = {2: 185, 3: 240}  # by length: the cost of a word that the dictionary lacks, such as a name
GRAMMAR_SHARE = 0.7  # of a word's probability; the rest comes from jieba's counts
FEWEST = 12  # a word that jieba counted less often is left out, which keeps the lesson page small
NOUN_FLOOR = {2: 12, 3: 60}  # by length: a short noun stays, with at least this count, or 塑料杯 would fall apart


class Dictionary(NamedTuple):
    costs: dict[str, int]
    apart: frozenset[str]  # the grammar's words of one character, which no unlisted word may swallow
    variants: dict[str, str]  # traditional and full-width characters, and what to read for each

    def cut(self, text: str) -> list[int]:
        """Where each word ends. Viterbi: the cheapest cut of a text's beginning builds on those of shorter ones."""
        cheapest, starts, free = [0], [0], 0
        for end, character in enumerate(text, 1):
            free = 0 if character in self.apart else free + 1
            best, best_start = cheapest[-1] + self.costs.get(character, RARE), end - 1
            for length in range(2, min(end, LONGEST) + 1):
                start = end - length
                cost = self.costs.get(text[start:end]) or (length <= free and UNLISTED.get(length))
                if cost and cheapest[start] + cost < best:
                    best, best_start = cheapest[start] + cost, start
            cheapest.append(best)
            starts.append(best_start)
        ends = [len(text)]
        while starts[ends[-1]]:
            ends.append(starts[ends[-1]])
        return ends[::-1]

    def as_data(self) -> dict[str, Any]:
        """Words of one cost and length are run together, since there are over 100,000."""
        groups = defaultdict(list)
        for word, cost in sorted(self.costs.items()):
            groups[cost, len(word)].append(word)
        words = [[cost, length, "".join(group)] for (cost, length), group in sorted(groups.items())]
        return {"words": words, "apart": "".join(sorted(self.apart)), "variants": self.variants}

    def to_str(self) -> str:
        return json.dumps(self.as_data(), ensure_ascii=False)


def dictionary_from_str(text: str) -> Dictionary:
    data = json.loads(text)
    costs = {run[i : i + size]: cost for cost, size, run in data["words"] for i in range(0, len(run), size)}
    return Dictionary(costs, frozenset(data["apart"]), data["variants"])


def build_dictionary(grammar_counts: Mapping[str, int], nouns: Container[str], same: Mapping[str, str]) -> Dictionary:
    """The grammar's counts weigh most. So its common words stay apart even where jieba lists them as one (太 小),
    and the model meets the words that it knows. Its rarer ones leave longer words whole (手表)."""
    variants = variant_characters() | dict(same)
    table = str.maketrans(variants)
    probabilities: dict[str, float] = defaultdict(float)
    for counts, share in ((jieba_counts(grammar_counts, nouns), 1 - GRAMMAR_SHARE), (grammar_counts, GRAMMAR_SHARE)):
        total = sum(counts.values())
        for word, count in counts.items():
            probabilities[word.translate(table).lower()] += share * count / total
    costs = {word: round(-10 * math.log(p)) for word, p in probabilities.items()}
    costs = {word: cost for word, cost in costs.items() if 1 < len(word) <= LONGEST or cost < RARE}
    return Dictionary(costs, frozenset(word for word in grammar_counts if len(word) == 1), variants)


def jieba_counts(words: Container[str], nouns: Container[str]) -> dict[str, int]:
    """Each line of jieba's word list has a word, its count and its part of speech. None of jieba's code is run."""
    from importlib.metadata import distribution

    path = Path(str(distribution("jieba").locate_file("jieba/dict.txt")))
    rows = [*map(str.split, path.read_text("utf-8").splitlines())]
    measures = {word for word, _, part in rows if part in ("q", "m")}
    counts = {}
    for word, count, part in rows:
        # A phrase would hide its noun: one of the grammar's own words, such as 喝水, or a counted noun, such as 封信.
        is_spelt = any(word[:i] in words and word[i:] in words for i in range(1, len(word)))
        is_counted = word[0] in measures and word[1:] in nouns
        if word not in words and is_spelt and ("n" not in part or is_counted):
            continue
        if len(word) in NOUN_FLOOR and part in ("n", "nz"):
            counts[word] = max(int(count), NOUN_FLOOR[len(word)])
        elif int(count) >= FEWEST and part not in ("i", "nt"):  # not idioms, nor organisations
            counts[word] = int(count)
    return counts


def variant_characters() -> dict[str, str]:
    """Character by character, so that a text keeps its length and each word can be shown as it was typed."""
    from opencc import OpenCC

    wide = [c for c in map(chr, range(0x3000, 0xFFFF)) if unicodedata.east_asian_width(c) in ("W", "F")]
    simplified = OpenCC("t2s").convert("\n".join(wide)).split("\n")
    plain = {old: unicodedata.normalize("NFKC", new) for old, new in zip(wide, simplified, strict=True)}
    return {old: new for old, new in plain.items() if new != old and len(new) == 1 and ord(new) <= 0xFFFF}
