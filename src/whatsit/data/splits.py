"""Deals generated pairs into splits that share no sentence, and adds the extra training data."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import pyarrow as pa
from datasets import Dataset, DatasetDict, load_dataset

from whatsit.config import HUB, DataConfig
from whatsit.data.files import Row, Split, free_name, read_file, read_records
from whatsit.data.generate import CUE, Generator, Pair
from whatsit.data.grammar import grammar_words, read_grammar
from whatsit.data.language import Language, read_language
from whatsit.data.sentences import Reader, fingerprint
from whatsit.data.tokenizer import MAX_WORDS, build_tokenizer
from whatsit.errors import WhatsitError

REVERSED = "reversed"  # the list of wordings such as "not wide enough", which has a split of its own
STALE = 2_000  # repeats in a row, after which we accept that the grammar has no more pairs
RULE_ROWS = 100_000  # more would not change the cue-only rule
SENTENCE_START = re.compile(r"[.?!\n] ?\w")

Twins = tuple[Row, Row]


class Corpus(NamedTuple):
    reader: Reader  # splits words, but has no vocabulary yet
    splits: DatasetDict
    skipped: dict[str, dict[str, list[int]]]  # by source of extra data
    trained: list[str]  # the fingerprints of the training sentences
    cue_rule: dict[str, bool]


def build_corpus(config: DataConfig) -> Corpus:
    folder = Path(config.language)
    language = read_language(folder)
    tagged = {REVERSED, *language.wordings, *(part for parts in language.held_out.wordings for part in parts)}
    grammar = read_grammar(folder)
    generator = Generator(grammar, config.seed, tagged)
    reader = Reader(language, build_tokenizer(language, *grammar_words(grammar)))

    extra = {source: read_extra(source, reader) for source in config.extra}
    typed = read_file(folder / "typed.jsonl", reader) if (folder / "typed.jsonl").exists() else Split([], [], {})
    rows, trained = deal(generator, language, config, {fingerprint(sentence.text) for sentence in typed.sentences})
    rows["typed"] = typed.rows
    splits = DatasetDict({name: to_dataset(name, split) for name, split in rows.items() if split})
    if extra:
        splits["extra"] = extra_dataset([*extra.values()])
    skipped: dict[str, dict[str, list[int]]] = {}
    for source, split in extra.items():
        skipped |= {free_name(Path(source).name, skipped): split.skipped} if split.skipped else {}
    trained += [fingerprint(sentence.text) for split in extra.values() for sentence in split.sentences]
    return Corpus(reader, splits, skipped, trained, cue_rule(rows["train"][:RULE_ROWS]))


def cue_rule(rows: list[Row]) -> dict[str, bool]:
    """The best rule that sees only the cue, for a baseline: does each cue mostly mean the earlier noun?"""
    votes: Counter[str] = Counter()
    for row in rows:
        first_is_earlier = row.sentence.find(row.option1) < row.sentence.find(row.option2)
        votes[row.cue] += 1 if first_is_earlier == (row.answer == row.option1) else -1
    return {cue: votes[cue] >= 0 for cue in sorted(votes)}


def deal(
    generator: Generator, language: Language, config: DataConfig, seen: set[str]
) -> tuple[dict[str, list[Row]], list[str]]:
    """The rows of each split, and the fingerprints of those for training. No sentence in `seen` is dealt."""
    trained: list[str] = []
    names = ("train", "validation", "test", "new_nouns", "new_wordings", REVERSED)
    rows: dict[str, list[Row]] = {name: [] for name in names}
    room = dict.fromkeys(names, config.eval_pairs) | {"train": config.pairs}
    patience = 10 * sum(room.values())
    held_out = [set(parts) for parts in language.held_out.wordings]

    @cache
    def suitable(tags: frozenset[str], turn: int) -> list[str]:
        if any(parts <= tags for parts in held_out):
            return ["new_wordings"]
        # The splits take turns from the start, so that a small grammar gives each a share.
        own = {0: "validation", 1: "test", 2: REVERSED if REVERSED in tags else "train"}.get(turn, "train")
        return [own, "train", "validation", "test"]

    for turn, (pair, twins, keys) in enumerate(fresh(generator.pairs(), language, seen)):
        if name := next((name for name in suitable(pair.tags, turn % 8) if room[name]), None):
            rows[name] += twins
            room[name] -= 1
            trained += keys if name == "train" else ()
        if not (room["train"] or room["validation"] or room["test"]) or turn > patience:
            break
    if not (rows["train"] and rows["validation"] and rows["test"]):
        raise WhatsitError(f"{config.language}: the grammar gives too few different pairs. Add nouns or cues.")
    for _, twins, _ in islice(fresh(generator.pairs(new_nouns=True), language, seen), config.eval_pairs):
        rows["new_nouns"] += twins
    return rows, trained


def fresh(pairs: Iterable[Pair], language: Language, seen: set[str]) -> Iterator[tuple[Pair, Twins, set[str]]]:
    """The usable pairs whose sentences are not in `seen`, as rows. Adds them to `seen`."""
    tidy = [(re.compile(pattern), replacement) for pattern, replacement in language.tidy]
    label = cache(lambda tags: " ".join(part for part in language.wordings if part in tags))
    stale = 0
    for pair in pairs:
        text, (subject, other), (first, second) = pair.wording, pair.nouns, pair.cues
        if not language.spaces:
            text, subject, other, first, second = (s.replace(" ", "") for s in (text, *pair.nouns, *pair.cues))
        for pattern, replacement in tidy:
            text = pattern.sub(replacement, text)
        text = SENTENCE_START.sub(lambda start: start[0].upper(), "\n" + text)[1:]
        one, two = text.replace(CUE, first), text.replace(CUE, second)
        keys = {fingerprint(one), fingerprint(two)}
        if len(keys) == 2 and seen.isdisjoint(keys) and usable(pair, language):
            name, wording, stale = f"p{len(seen)}", label(pair.tags), 0
            seen |= keys
            twins = (
                Row(one, subject, other, subject, name, pair.frame, wording, first),
                Row(two, subject, other, other, name, pair.frame, wording, second),
            )
            yield pair, twins, keys
        elif (stale := stale + 1) > STALE:
            return


def usable(pair: Pair, language: Language) -> bool:
    """Each noun stands once, the sentence is not too long, and it is not one of the headline's."""
    text = f" {pair.wording} {pair.cues[0]} {pair.cues[1]}"
    for words in language.held_out.together:
        if words[0] in text and all(word in text for word in words):
            return False
    # The second count is for "cat" beside "catch".
    once = all(text.count(f" {noun}") == 1 or text.count(f" {noun} ") == 1 for noun in pair.nouns)
    return once and text.count(" ") < MAX_WORDS * 3 // 4  # punctuation will count too


def read_extra(source: str, reader: Reader) -> Split:
    if not source.startswith(HUB):
        return read_file(Path(source), reader)
    name, _, revision = source.removeprefix(HUB).partition("@")
    path, _, subset = name.partition(":")
    try:
        dataset = load_dataset(path, subset or None, split="train", revision=revision or None)
    except Exception as error:  # datasets passes on whatever the network, the hub or the files raise
        raise WhatsitError(
            f"data.extra: could not load {name} from the Hugging Face hub ({error}). Check the name and the "
            "network, or download it and give the file: --set data.extra=[train.jsonl]"
        ) from None
    return read_records(enumerate(dataset, 1), source, reader)


def extra_dataset(splits: list[Split]) -> Dataset:
    """Users' rows are kept as they were read: split into words, with the place of the "it" that they mark."""
    rows, places = [], []
    for split in splits:
        for sentence, answer in zip(split.sentences, split.answers(), strict=True):
            first, second = (sentence.forms[candidate.own[-1]] for candidate in sentence.candidates)
            rows.append(Row(" ".join(sentence.forms), first, second, (first, second)[answer]))
            places.append(sentence.pronoun)
    return to_dataset("extra", rows).add_column("it", places)


def to_dataset(name: str, rows: list[Row]) -> Dataset:
    columns = {field: pa.array([row[i] for row in rows], pa.string()) for i, field in enumerate(Row._fields)}
    # Given no fingerprint, datasets would hash the whole table for a cache that we do not use.
    return Dataset(pa.table(columns), fingerprint=name)


def to_rows(dataset: Dataset) -> list[Row]:
    return [*map(Row._make, zip(*dataset.to_dict().values(), strict=True))]


def read_generated(rows: list[Row], reader: Reader) -> Split:
    try:
        return Split(rows, [reader.read(row.sentence, (row.option1, row.option2)) for row in rows], {})
    except WhatsitError as error:
        raise WhatsitError(f"The grammar of {reader.language.name} wrote a sentence to mend: {error}") from None
