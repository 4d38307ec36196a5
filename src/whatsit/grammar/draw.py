"""Draws minimal pairs from a grammar: one wording, two cues.

Each list becomes an endless iterator of its texts, built from the iterators of its slots. `map` and `zip` run
in C, which makes this several times faster than a recursive function.
"""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cache, partial
from itertools import accumulate, islice, product, repeat
from math import prod
from random import Random
from typing import NamedTuple, TypeVar

from whatsit.errors import WhatsitError, quoted
from whatsit.grammar.read import MAX_NESTING, NOTHING, SAME, SLOT, Choice, Entries, Frame, Grammar, Kind, too_nested

# Marks that travel inside a drawn text. TAG goes round a list's name, and FORM round a noun's mark and its form.
CUE, TAG, SUBJECT, OBJECT, FORM, BREAK = "\0", "\1", "\2", "\3", "\5", "\6"
NOUN_MARKS = {"subject": SUBJECT, "object": OBJECT, SAME: SUBJECT}
STALE = 2_000  # useless draws in a row, after which we accept that the grammar has no more pairs
MAX_EXPANSION = 2_000  # characters in the longest text that one list can give
MAX_SCOPES = 20_000  # frames times combinations of choices

T = TypeVar("T")
Slot = tuple[str, str | None]  # a list's name, and the form that its entries take


class Pair(NamedTuple):
    wording: str  # words apart by spaces, with CUE where the twins differ, and SUBJECT and OBJECT after the nouns
    cues: list[str]  # for the subject and for the object; none if the pronoun stands for nothing
    nouns: list[str]
    by_role: bool  # the wording alone tells which noun a cue means, whatever the nouns are
    frame: Frame
    tags: frozenset[str]  # the choices and tagged lists that it was made from


class Stream(NamedTuple):
    texts: Iterator[str]
    longest: int


class Generator:
    def __init__(self, grammar: Grammar, seed: int, tagged: Collection[str]):
        self.grammar, self.tagged = grammar, tagged
        self.random = Random(seed).random
        self.forms = {name: [(re.compile(p), new) for p, new in rules.items()] for name, rules in grammar.forms.items()}
        self.whole_forms = {name for name, rules in grammar.forms.items() if " " in "".join(rules)}
        self.inflect_word = cache(self.apply_form)
        # Most lists come out the same in most scopes. Sharing their streams saves time and some 200 MB.
        self.join: Callable[..., Stream | None] = cache(join)
        self.inflected: Callable[..., Stream] = cache(self.inflected_anew)
        self.mixes: dict[tuple[object, ...], Stream | None] = {}  # by the list's id, and the streams of its slots
        self.slots_of: dict[int, tuple[Entries, list[Slot]]] = {}  # holds each list, so that no other gets its id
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
            roles = scope.frame.roles
            if new_nouns and not all(role[0].new_nouns and not role[0].name for role in roles):
                continue
            if sentences := scope.slot("sentence"):
                kinds = (self.pick(role, [k.weight for k in role]) if role[1:] else repeat(role[0]) for role in roles)
                drafts.append(map(partial(self.fill, scope, new_nouns), sentences.texts, *kinds))
                weights.append(weight)
        misses = 0
        for pair in self.in_rounds(drafts, weights):
            if pair:
                misses = 0
                yield pair
            elif (misses := misses + 1) > STALE:
                return

    def fill(self, scope: "Scope", new_nouns: bool, text: str, first: Kind, second: Kind) -> Pair | None:
        """Puts nouns and cues of these two kinds into a wording. None if the cues could not tell them apart."""
        pieces = text.split(CUE)
        if len(pieces) != 3:
            shown = re.sub(f"{TAG}.*?{TAG}|[{SUBJECT}{OBJECT}{FORM}]", "", " ".join(pieces))
            raise WhatsitError(f"{scope.frame.name.where}: {quoted(shown)} needs one cue slot. Mend its wording.")
        slot, _, form = pieces[1].partition(".")
        subject = scope.draw(first.new_nouns if new_nouns else first.nouns)
        other = scope.draw(second.new_nouns if new_nouns else second.nouns)
        if not subject or not other or (first.name and first.name == second.name):
            return None
        cues = []
        for kind, rival in ((first, second), (second, first)) if slot else ():
            cue = scope.draw(kind.cues[slot])
            if cue is None or cue in rival.cues[slot]:
                return None
            cues.append(self.inflect(cue, form) if form else cue)

        nouns = {SUBJECT: subject, OBJECT: other.replace(SUBJECT, subject.rpartition(" ")[2])}
        text = BREAK.join([pieces[0] + CUE + pieces[2], *cues])
        if FORM in text:
            pieces = text.split(FORM)
            nouns |= {piece[0]: self.inflect(nouns[piece[0]], piece[1:]) for piece in pieces[1::2]}
            text = "".join(piece[0] if i % 2 else piece for i, piece in enumerate(pieces))
        pieces = text.replace(SUBJECT, nouns[SUBJECT] + SUBJECT).replace(OBJECT, nouns[OBJECT] + OBJECT).split(TAG)
        wording, *cues = [" ".join(line.split()) for line in "".join(pieces[::2]).split(BREAK)]
        by_role = not (first.name or second.name)
        return Pair(wording, cues, [*nouns.values()], by_role, scope.frame, scope.tags.union(pieces[1::2]))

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

    def inflected_anew(self, stream: Stream, form: str) -> Stream:
        return Stream(map(self.inflect, stream.texts, repeat(form)), stream.longest)

    def inflect(self, phrase: str, form: str) -> str:
        word, space, rest = phrase.lstrip().partition(" ")
        if form in self.whole_forms:
            return self.inflect_word(word + space + rest, form)
        return self.inflect_word(word, form) + space + rest

    def apply_form(self, phrase: str, form: str) -> str:
        """A pattern with a space in it is for the whole phrase, and any other for its first word."""
        word, space, rest = phrase.partition(" ")
        for pattern, replacement in self.forms[form]:
            whole = " " in pattern.pattern
            if match := pattern.fullmatch(phrase if whole else word):
                return match.expand(replacement) + ("" if whole else space + rest)
        return phrase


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
        self.slots: dict[Slot, Stream | None] = {}
        self.words: dict[int, Stream | None] = {}  # of a kind's nouns or cues

    def draw(self, items: Entries) -> str | None:
        if (stream := self.words.get(id(items))) is None:
            stream = self.words[id(items)] = self.stream(items)
        return stream and next(stream.texts)

    def slot(self, name: str, form: str | None = None, depth: int = 0) -> Stream | None:
        if (name, form) not in self.slots:
            join = self.generator.join
            if name in NOUN_MARKS:
                stream = join(FORM + NOUN_MARKS[name] + form + FORM if form else NOUN_MARKS[name])
            elif name in self.generator.grammar.cue_slots:  # filled once the kinds of the nouns are drawn
                both = all(any(self.stream(k.cues[name], None, depth) for k in role) for role in self.frame.roles)
                stream = join(f"{CUE}{name}.{form or ''}{CUE}") if both else None
            elif name == NOTHING and name not in self.lists:
                stream = join(CUE + CUE)
            else:
                stream = self.stream(self.lists.get(name), form, depth)
            tagged = name in self.generator.tagged
            self.slots[name, form] = join(stream, TAG + name + TAG) if tagged else stream
        return self.slots[name, form]

    def stream(self, items: Entries | None, form: str | None = None, depth: int = 0) -> Stream | None:
        if not items:
            return None
        shared = self.generator
        if id(items) not in shared.slots_of:
            parts = dict.fromkeys(part for entry in items for part in cut(entry))
            shared.slots_of[id(items)] = items, [part for part in parts if not isinstance(part, str)]
        slots = shared.slots_of[id(items)][1]
        if slots and depth > MAX_NESTING:
            raise too_nested(next(entry for entry in items if SLOT.search(entry)))
        key = id(items), *(self.slot(*slot, depth + 1) for slot in slots)
        if key not in shared.mixes:
            shared.mixes[key] = self.mix(items) if slots else self.plain(items)
        stream = shared.mixes[key]
        return shared.inflected(stream, form) if stream and form else stream

    def plain(self, items: Entries) -> Stream:
        return Stream(self.generator.pick([*map(str, items)], items.values()), max(map(len, items)))

    def mix(self, items: Entries) -> Stream | None:
        streams, weights = [], []
        for entry, weight in items.items():
            if filled := self.generator.join(*(p if isinstance(p, str) else self.slots[p] for p in cut(entry))):
                if filled.longest > MAX_EXPANSION:
                    raise WhatsitError(
                        f"{entry.where}: {quoted(entry)} can grow past {MAX_EXPANSION:,} characters. Shorten it."
                    )
                streams.append(filled)
                weights.append(weight)
        if len(streams) < 2:
            return streams[0] if streams else None
        texts = map(next, self.generator.pick([stream.texts for stream in streams], weights))
        return Stream(texts, max(stream.longest for stream in streams))


@cache
def cut(entry: str) -> list[str | Slot]:
    """An entry as its plain texts and, between them, its slots' names and forms."""
    start, *rest = SLOT.split(entry)
    parts: list[str | Slot] = [start]
    for i in range(0, len(rest), 3):
        parts += [(rest[i], rest[i + 1]), rest[i + 2]]
    return parts


def join(*parts: str | Stream | None) -> Stream | None:
    """One text after another, or None if a part is missing."""
    if None in parts:
        return None
    texts = [repeat(part) if isinstance(part, str) else part.texts for part in parts if part]
    longest = sum([len(part) if isinstance(part, str) else part.longest for part in parts if part])
    return Stream(map("".join, zip(*texts or [repeat("")], strict=False)), longest)
