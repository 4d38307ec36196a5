"""All of a run's data: generated splits, the language's written sentences, and users' extra data."""

import gc
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyarrow as pa
from datasets import Dataset, DatasetDict, load_dataset
from numpy.typing import NDArray

from whatsit.config import DataConfig
from whatsit.data.deal import Dealer
from whatsit.data.examples import Examples, examples_of
from whatsit.data.files import Row, Split, free_name, read_records, read_sentences
from whatsit.data.fingerprints import as_numbers, fingerprint
from whatsit.data.hub import hub_name
from whatsit.data.sources import WRITTEN, DataFiles
from whatsit.errors import WhatsitError
from whatsit.grammar.draw import Generator
from whatsit.grammar.read import Grammar, grammar_words, read_grammar
from whatsit.grammar.write import PRONOUN
from whatsit.paths import File
from whatsit.text.dictionary import build_dictionary
from whatsit.text.language import Language, read_language
from whatsit.text.sentence import Reader, Sentence, spans
from whatsit.text.tokenizer import build_tokenizer, same_characters

TRAINING = ("train", WRITTEN, "extra")  # these splits have the columns of `Examples`, and the others those of `Row`
GENERATED = ("validation", "test", "new_nouns", "new_wordings", "reversed")
COUNTED_PAIRS = 3000  # enough to tell a dictionary how common the grammar's words are


class Corpus(NamedTuple):
    reader: Reader
    splits: DatasetDict
    skipped: dict[str, dict[str, list[int]]]  # source of extra data -> reason -> lines
    cue_rule: dict[str, bool]

    def rows(self, name: str) -> list[Row]:
        return [*map(Row._make, zip(*self.splits[name].to_dict().values(), strict=True))]

    def split(self, name: str) -> Split:
        rows = self.rows(name)
        return Split(rows, [self.reader.read(row.sentence, (row.option1, row.option2)) for row in rows], {})

    def trained(self) -> NDArray[np.int64]:
        """The fingerprints of all training sentences."""
        tables = (self.splits[name].with_format("arrow")[:] for name in TRAINING if name in self.splits)
        return np.concatenate([table["fingerprint"].to_numpy() for table in tables])


@contextmanager
def no_collecting() -> Iterator[None]:
    """Python's garbage collector would search the growing pile of rows again and again, and find nothing."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()


@no_collecting()
def build_corpus(files: DataFiles, config: DataConfig) -> Corpus:
    language, grammar = read_language(files.language), read_grammar(Path(config.language), files.grammar)
    reader = build_reader(language, grammar)
    own = {name: read_sentences(file, reader) for name, file in files.sentences.items()}
    extra = [read_extra(source, reader) for source in files.extra]
    seen = {fingerprint(sentence.text) for split in own.values() for sentence in split.sentences}
    dealer = Dealer(grammar, reader, config, seen)
    dealt = dealer.deal()

    given = {WRITTEN: [own.pop(WRITTEN).first(config.written_rows)] if WRITTEN in own else [], "extra": extra}
    words = {form for split in chain(*given.values()) for sentence in split.sentences for form in sentence.forms}
    reader.splitter.learn(dealt.train.numbers, words)

    rows = dealt.rows | {"new_nouns": dealer.new_nouns()} | {name: split.rows for name, split in own.items()}
    splits = DatasetDict({name: rows_dataset(rows[name]) for name in (*GENERATED, *own) if rows[name]})
    splits["train"] = examples_dataset(dealt.train.encode(), dealt.texts, dealt.trained)
    for name, some in given.items():
        if sentences := [sentence for split in some for sentence in split.sentences]:
            prints = [fingerprint(sentence.text) for sentence in sentences]
            splits[name] = examples_dataset(examples_of(some, reader.splitter), [*map(marked, sentences)], prints)

    skipped: dict[str, dict[str, list[int]]] = {}
    for source, split in zip(config.extra, extra, strict=True):
        skipped |= {free_name(Path(source).name, skipped): split.skipped} if split.skipped else {}
    return Corpus(reader, splits, skipped, dealt.cue_rule)


def build_reader(language: Language, grammar: Grammar) -> Reader:
    """It can split text, but has no vocabulary yet."""
    words, nouns = grammar_words(grammar)
    dictionary = None
    if language.dictionary:
        pairs = islice(Generator(grammar, 0, ()).pairs(), COUNTED_PAIRS)
        text = " ".join(chain(words, *([pair.wording, *pair.cues] for pair in pairs)))
        counts = Counter(word[0] for word in re.finditer(language.dictionary.cuts, text))
        dictionary = build_dictionary(counts, nouns, same_characters(language))
    return Reader(language, build_tokenizer(language, words, nouns), dictionary)


def read_extra(source: File | str, reader: Reader) -> Split:
    if isinstance(source, File):
        return read_sentences(source, reader)
    hub = hub_name(source)
    assert hub
    try:
        dataset = load_dataset(hub.name, hub.subset, split="train", revision=hub.revision)
    except Exception as error:  # datasets passes on whatever the network, the hub or the files raise
        raise WhatsitError(
            f"data.extra: could not load {hub.name} from the Hugging Face hub ({error}). Check the name and the "
            "network, or download it and give the file: --set data.extra=[train.jsonl]"
        ) from None
    return read_records(enumerate(dataset, 1), source, reader)


def marked(sentence: Sentence) -> str:
    """Its text with the grammar's mark after the pronoun, so that all training texts are alike."""
    _, end = spans(sentence.text, sentence.words)[sentence.pronoun]
    return sentence.text[:end] + PRONOUN + sentence.text[end:]


def rows_dataset(rows: list[Row]) -> Dataset:
    return as_dataset(
        {field: pa.array(column) for field, column in zip(Row._fields, zip(*rows, strict=True), strict=True)}
    )


def examples_dataset(examples: Examples, texts: Sequence[str], fingerprints: Sequence[bytes]) -> Dataset:
    columns = {name: pa.array(column.flatten().numpy()) for name, column in examples._asdict().items()}
    columns["words"] = pa.FixedSizeListArray.from_arrays(columns["words"], examples.words.shape[1])
    return as_dataset(columns | {"text": pa.array(texts), "fingerprint": pa.array(as_numbers(fingerprints))})


def as_dataset(columns: dict[str, pa.Array]) -> Dataset:
    return Dataset(pa.table(columns), fingerprint="whatsit")  # given none, datasets would hash the whole table
