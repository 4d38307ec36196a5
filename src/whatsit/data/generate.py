"""Draws minimal pairs from a grammar: one wording, two cues.

Each list becomes an endless iterator of its texts, built from the iterators of its slots. `map` and `zip` run
in C, which makes this several times faster than a recursive function.
"""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache
from itertools import accumulate, islice, product, repeat
from math import prod
from random import Random
from typing import NamedTuple, TypeVar

from whatsit.data.grammar import MAX_NESTING, SAME, SLOT, Choice, Entries, Frame, Grammar, too_nested
from whatsit.errors import WhatsitError, quoted

# Marks that travel inside a drawn text until `Generator.pairs` takes them out.
CUE, TAG, SUBJECT, OBJECT = "\0", "\1", "\2", "\3"
MAX_EXPANSION = 2_000  # characters in the longest text that one list can give
MAX_SCOPES = 20_000  # frames times combinations of choices

T = TypeVar("T")


class Pair(NamedTuple):
    wording: str  # words apart by spaces, with CUE where the twins differ
    cues: list[str]  # for the subject and for the object
    nouns: list[str]
    frame: str
    tags: frozenset[str]  # the choices and tagged lists that it was made from


class Stream(NamedTuple):
    texts: Iterator[str]
    longest: int


class Generator:
    def __init__(self, grammar: Grammar, seed: int, tagged: Collection[str]):
        self.grammar, self.tagged = grammar, tagged
        self.random = Random(seed).random
        self.inflect_word = cache(self.apply_form)
        self.plain: dict[int, Stream] = {}  # a list without slots is the same in every scope
        if len(grammar.frames) * prod(map(len, grammar.choices)) > MAX_SCOPES:
            raise WhatsitError(f"{grammar.frames[-1].name.where}: over {MAX_SCOPES:,} frames times choices. Use fewer.")
        self.scopes: dict[Scope, float] = {}
        for frame in grammar.frames:
            scopes = [Scope(self, frame, choices) for choices in product(*grammar.choices)]
            scopes = [scope for scope in scopes if scope.slot("sentence")]
            if not scopes:
                raise WhatsitError(
                    f"{frame.name.where}: no wording fits the frame {quoted(frame.name)}. "
                    "Give it verbs, and the same kind of cue under both roles."
                )
            total = sum(scope.weight for scope in scopes)
            self.scopes |= {scope: frame.weight * scope.weight / total for scope in scopes}

    def pairs(self, new_nouns: bool = False) -> Iterator[Pair]:
        """Pairs without end; or none, if no frame has the new nouns that were asked for."""
        drafts, weights = [], []
        for scope, weight in self.scopes.items():
            nouns = [scope.stream(role.new_nouns if new_nouns else role.nouns) for role in scope.frame.roles]
            if all(streams := [scope.slot("sentence"), *nouns]):
                drafts.append(zip(repeat(scope), *(stream.texts for stream in streams if stream)))
                weights.append(weight)
        for scope, text, subject, other in self.in_rounds(drafts, weights):
            other = other.replace(SUBJECT, subject.rpartition(" ")[2])
            parts = text.replace(SUBJECT, subject).replace(OBJECT, other).split(TAG)
            pieces = " ".join("".join(parts[::2]).split()).split(CUE)
            if len(pieces) != 4:
                raise WhatsitError(
                    f"{scope.frame.name.where}: {quoted(' '.join(pieces))} needs one cue slot. Mend its wording."
                )
            wording = pieces[0] + CUE + pieces[3]
            yield Pair(wording, pieces[1:3], [subject, other], scope.frame.name, scope.tags.union(parts[1::2]))

    def in_rounds(self, streams: Sequence[Iterator[T]], weights: list[float]) -> Iterator[T]:
        """A random mix. Taking one stream's share at a stretch keeps it in the processor's cache."""
        size = 1000
        while streams:
            shares = Counter(islice(self.pick(streams, weights), size))
            drawn = [item for stream, share in shares.items() for item in islice(stream, share)]
            yield from sorted(drawn, key=lambda _: self.random())
            size = min(2 * size, 16_000)

    def pick(self, options: Sequence[T], weights: Iterable[float]) -> Iterator[T]:
        totals = [*accumulate(weights)]
        edges = [total / totals[-1] for total in totals]
        return map(options.__getitem__, map(bisect, repeat(edges), iter(self.random, None)))

    def inflect(self, phrase: str, form: str) -> str:
        word, space, rest = phrase.lstrip().partition(" ")
        return self.inflect_word(word, form) + space + rest

    def apply_form(self, word: str, form: str) -> str:
        for pattern, replacement in self.grammar.forms[form].items():
            if match := re.fullmatch(pattern, word):
                return match.expand(replacement)
        return word


class Scope:
    """The lists that one frame has under one set of choices, less the entries that it cannot fill."""

    def __init__(self, generator: Generator, frame: Frame, choices: tuple[Choice, ...]):
        self.generator, self.frame = generator, frame
        self.tags = frozenset(choice.name for choice in choices)
        self.weight = prod(choice.weight for choice in choices)
        self.lists = dict(generator.grammar.lists)
        for lists in (*(choice.lists for choice in choices), frame.lists):
            self.lists.update(lists)
        for name, parts in generator.grammar.unions.items():
            self.lists[name] = {entry: weight for part in parts for entry, weight in self.lists.get(part, {}).items()}
        marks = {"subject": SUBJECT, "object": OBJECT, SAME: SUBJECT}
        self.slots: dict[tuple[str, str | None], Stream | None] = {
            (name, None): Stream(repeat(mark), 1) for name, mark in marks.items()
        }

    def slot(self, name: str, form: str | None = None, depth: int = 0) -> Stream | None:
        if (name, form) not in self.slots:
            if name in self.generator.grammar.cue_slots:
                first, second = (self.stream(role.cues[name], form, depth) for role in self.frame.roles)
                stream = join([CUE, first, CUE, second, CUE])
            else:
                stream = self.stream(self.lists.get(name), form, depth)
            tagged = name in self.generator.tagged
            self.slots[name, form] = join([stream, TAG + name + TAG]) if tagged else stream
        return self.slots[name, form]

    def stream(self, items: Entries | None, form: str | None = None, depth: int = 0) -> Stream | None:
        stream = items and (self.generator.plain.get(id(items)) or self.mix(items, depth))
        if stream and form:
            return Stream(map(self.generator.inflect, stream.texts, repeat(form)), stream.longest)
        return stream or None

    def mix(self, items: Entries, depth: int) -> Stream | None:
        pick = self.generator.pick
        if all(len(cut(entry)) == 1 for entry in items):
            stream = Stream(pick([*map(str, items)], items.values()), max(map(len, items)))
            return self.generator.plain.setdefault(id(items), stream)
        streams, weights = [], []
        for entry, weight in items.items():
            if depth > MAX_NESTING:
                raise too_nested(entry)
            if filled := join([p if isinstance(p, str) else self.slot(*p, depth + 1) for p in cut(entry)]):
                if filled.longest > MAX_EXPANSION:
                    raise WhatsitError(
                        f"{entry.where}: {quoted(entry)} can grow past {MAX_EXPANSION:,} characters. Shorten it."
                    )
                streams.append(filled)
                weights.append(weight)
        if len(streams) < 2:
            return streams[0] if streams else None
        return Stream(map(next, pick([s.texts for s in streams], weights)), max(s.longest for s in streams))


@cache
def cut(entry: str) -> list[str | tuple[str, str | None]]:
    """An entry as its plain texts and, between them, its slots' names and forms."""
    start, *rest = SLOT.split(entry)
    parts: list[str | tuple[str, str | None]] = [start]
    for i in range(0, len(rest), 3):
        parts += [(rest[i], rest[i + 1]), rest[i + 2]]
    return parts


def join(parts: list[str | Stream | None]) -> Stream | None:
    """One text after another, or None if a part is missing."""
    if None in parts:
        return None
    texts = [repeat(part) if isinstance(part, str) else part.texts for part in parts if part]
    longest = sum([len(part) if isinstance(part, str) else part.longest for part in parts if part])
    return Stream(map("".join, zip(*texts or [repeat("")], strict=False)), longest)
