"""Deals generated pairs into splits that share no sentence."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import islice
from typing import NamedTuple

from whatsit.config import DataConfig
from whatsit.data.examples import Chunks
from whatsit.data.files import Row
from whatsit.data.fingerprints import fingerprint
from whatsit.errors import WhatsitError
from whatsit.grammar.draw import OBJECT, STALE, SUBJECT, Generator, Pair
from whatsit.grammar.read import Grammar
from whatsit.grammar.write import NO_MARKS, Writer, Written
from whatsit.text.language import Language
from whatsit.text.sentence import Reader
from whatsit.text.tokenizer import MAX_WORDS, UNKNOWN_ID

REVERSED = "reversed"  # the list of wordings such as "not wide enough", which has a split of its own
RULE_PAIRS = 50_000  # more would not change the cue-only rule


class Dealt(NamedTuple):
    rows: dict[str, list[Row]]  # of each split that is scored
    train: Chunks
    texts: list[str]  # of the training sentences, with their marks
    trained: list[bytes]  # their fingerprints
    cue_rule: dict[str, bool]  # for a baseline: does each cue mostly mean the earlier noun?


class Dealer:
    def __init__(self, grammar: Grammar, reader: Reader, config: DataConfig, seen: set[bytes]):
        """No sentence whose fingerprint is in `seen` is dealt."""
        self.reader, self.language, self.config, self.seen = reader, reader.language, config, seen
        held_out = (part for parts in self.language.held_out.wordings for part in parts)
        self.generator = Generator(grammar, config.seed, {REVERSED, *self.language.wordings, *held_out})
        self.writer = Writer(self.language)

    def deal(self) -> Dealt:
        """Every split but `new_nouns`, which has to wait for the vocabulary."""
        scored = ("validation", "test", "new_wordings", REVERSED)
        dealt = Dealt({name: [] for name in scored}, Chunks(self.reader.splitter), [], [], {})
        room = dict.fromkeys(scored, self.config.eval_pairs) | {"train": self.config.pairs}
        patience, votes = 10 * sum(room.values()), Counter[str]()
        suitable = cache(self.suitable)

        for turn, (pair, sentences, keys) in enumerate(self.fresh(self.generator.pairs())):
            for name in suitable(pair.tags, turn % 8):
                if room[name] and name == "train":
                    for sentence in sentences:
                        dealt.train.add(sentence, pair.by_role)
                        dealt.texts.append(sentence.text)
                    dealt.trained.extend(keys)
                    if len(sentences) == 2 and turn < RULE_PAIRS:
                        vote(votes, sentences)
                elif room[name] and (rows := self.rows(pair, sentences)):
                    dealt.rows[name] += rows
                else:
                    continue
                room[name] -= 1
                break
            if not (room["train"] or room["validation"] or room["test"]) or turn > patience:
                break
        if not (dealt.texts and dealt.rows["validation"] and dealt.rows["test"]):
            raise WhatsitError(f"{self.config.language}: the grammar gives too few different pairs. Add nouns or cues.")
        return dealt._replace(cue_rule={cue: votes[cue] >= 0 for cue in sorted(votes)})

    def new_nouns(self) -> list[Row]:
        """A (bracketed) noun is not new if training met it after all, in another list or in a file."""

        def is_new(noun: str) -> bool:
            return any(word.id == UNKNOWN_ID for word in self.reader.splitter.split(self.writer.tidy(noun)))

        drawn = islice(self.generator.pairs(new_nouns=True), 20 * self.config.eval_pairs + STALE)
        fresh = self.fresh(pair for pair in drawn if all(map(is_new, pair.nouns)))
        twins = filter(None, (self.rows(pair, sentences) for pair, sentences, _ in fresh))
        return [row for rows in islice(twins, self.config.eval_pairs) for row in rows]

    def suitable(self, tags: frozenset[str], turn: int) -> list[str]:
        if any(tags.issuperset(parts) for parts in self.language.held_out.wordings):
            return ["new_wordings"]
        # The splits take turns from the start, so that a small grammar gives each a share.
        own = {0: "validation", 1: "test", 2: REVERSED if REVERSED in tags else "train"}.get(turn, "train")
        return [own, "train", "validation", "test"]

    def fresh(self, pairs: Iterable[Pair]) -> Iterator[tuple[Pair, list[Written], set[bytes]]]:
        """The usable pairs whose sentences have not been seen yet, with those and their fingerprints."""
        stale = 0
        for pair in pairs:
            sentences = self.writer.sentences(pair) if usable(pair, self.language) else []
            keys = {fingerprint(sentence.text) for sentence in sentences}
            if keys and len(keys) == len(sentences) and self.seen.isdisjoint(keys):
                stale = 0
                self.seen |= keys
                yield pair, sentences, keys
            elif (stale := stale + 1) > STALE:
                return

    def rows(self, pair: Pair, sentences: list[Written]) -> list[Row]:
        """Twins as a sentence file holds them. No rows if that could not say which two nouns are meant."""
        options, rows = [*map(self.writer.tidy, pair.nouns)], []
        wording = " ".join(part for part in self.language.wordings if part in pair.tags)
        for sentence, answer in zip(sentences, options, strict=False):
            marked, plain = self.writer.with_brackets(sentence.text), sentence.text.translate(NO_MARKS)
            try:
                read = self.reader.read(marked, options)
            except WhatsitError:  # such as a noun that runs into its neighbour, in a text without spaces
                return []
            if any(c.head - c.places[0] >= len(c.places) for c in read.candidates):  # a noun stands twice
                return []
            text = plain if sum(form in self.reader.pronouns for form in read.forms) == 1 else marked
            labels = f"p{len(self.seen)}", pair.frame.name, wording, sentence.cue.translate(NO_MARKS)
            rows.append(Row(text, options[0], options[1], answer, *map(str, labels)))
        return rows if len(rows) == 2 else []


def vote(votes: Counter[str], twins: list[Written]) -> None:
    for sentence in twins:
        subject_is_earlier = sentence.text.find(SUBJECT) < sentence.text.find(OBJECT)
        votes[sentence.cue.translate(NO_MARKS)] += 1 if subject_is_earlier == (sentence.answer == SUBJECT) else -1


def usable(pair: Pair, language: Language) -> bool:
    """The nouns differ, the sentence is not too long, and it is not one of the headline's."""
    text = " ".join([pair.wording, *pair.cues])
    for words in language.held_out.together:
        if words[0] in text and all(word in text for word in words):
            return False
    return pair.nouns[0] != pair.nouns[1] and text.count(" ") < MAX_WORDS * 3 // 4  # punctuation will count too
