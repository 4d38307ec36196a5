"""Keeps a corpus on disk, so that a second config or seed need not generate it again."""

import hashlib
import json
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from uuid import uuid4

import datasets
from tokenizers import Tokenizer

from whatsit.config import DataConfig
from whatsit.data.sources import DataFiles
from whatsit.data.splits import Corpus, build_corpus
from whatsit.paths import CACHE
from whatsit.text.dictionary import dictionary_from_str
from whatsit.text.language import read_language
from whatsit.text.sentence import Reader

KEPT = 4  # the corpora that were used last; each takes some 100 MB
SEAL = "sha256"  # the file with the checksum of all the others


def cached_corpus(key: str, files: DataFiles, config: DataConfig) -> Corpus:
    """`key` stands for all that decides the corpus. The cache only saves time, so no fault in it stops a run."""
    folder = CACHE / f"splits-{key}"
    with suppress(OSError):
        if (folder / SEAL).read_bytes() == checksum(folder):
            os.utime(folder)
            return load(folder, files)
    shutil.rmtree(folder, ignore_errors=True)
    corpus = build_corpus(files, config)
    draft = CACHE / f"splits-draft-{uuid4().hex}"
    try:
        with suppress(OSError):  # a full disk, or another process that was there first
            save(corpus, draft)
            draft.rename(folder)
            for old in sorted(CACHE.glob("splits-*"), key=os.path.getmtime)[:-KEPT]:
                shutil.rmtree(old, ignore_errors=True)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    return corpus


def save(corpus: Corpus, folder: Path) -> None:
    with no_progress_bars():
        corpus.splits.save_to_disk(folder.absolute())
    splitter = corpus.reader.splitter
    notes = {"tokenizer": splitter.tokenizer.to_str(), "skipped": corpus.skipped}
    notes["dictionary"] = splitter.dictionary.to_str() if splitter.dictionary else ""
    (folder / "notes.json").write_text(json.dumps(notes | {"cue_rule": corpus.cue_rule}))
    (folder / SEAL).write_bytes(checksum(folder))


def load(folder: Path, files: DataFiles) -> Corpus:
    notes = json.loads((folder / "notes.json").read_bytes())
    dictionary = dictionary_from_str(notes["dictionary"]) if notes["dictionary"] else None
    reader = Reader(read_language(files.language), Tokenizer.from_str(notes["tokenizer"]), dictionary)
    splits = datasets.DatasetDict.load_from_disk(folder.absolute(), keep_in_memory=True)
    return Corpus(reader, splits, notes["skipped"], notes["cue_rule"])


def checksum(folder: Path) -> bytes:
    digest = hashlib.sha256()
    for path in sorted(folder.rglob("*.*")):
        digest.update(path.relative_to(folder).as_posix().encode() + path.read_bytes())
    return digest.hexdigest().encode()


@contextmanager
def no_progress_bars() -> Iterator[None]:
    shown = datasets.is_progress_bar_enabled()
    datasets.disable_progress_bars()
    try:
        yield
    finally:
        if shown:
            datasets.enable_progress_bars()
