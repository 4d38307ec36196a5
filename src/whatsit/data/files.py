"""Sentence files: JSONL, CSV and TSV with a sentence, two options and an answer on each row."""

import csv
import io
import json
import re
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import count, islice
from pathlib import Path
from typing import Any, NamedTuple
from unicodedata import normalize

from whatsit.errors import WhatsitError, quoted
from whatsit.paths import File, read_file
from whatsit.text.sentence import Reader, Sentence, Unusable

COLUMNS = ("sentence", "option1", "option2", "answer")
HEADER_WITHIN = 50  # rows

Record = tuple[int, Mapping[str, Any]]  # a line number and what stands there


class Row(NamedTuple):
    sentence: str
    option1: str
    option2: str
    answer: str
    pair: str = ""
    frame: str = ""  # the last three are known for generated rows only
    wording: str = ""
    cue: str = ""


class Split(NamedTuple):
    rows: list[Row]
    sentences: list[Sentence]  # of each row, with its options as candidates
    skipped: dict[str, list[int]]  # reason -> lines

    def answers(self) -> list[int]:
        return [int(row.answer != row.option1) for row in self.rows]

    def pairs(self) -> list[list[int]]:
        """The places of twins. A row without its twin is in no pair."""
        twins: dict[str, list[int]] = {}
        for i, row in enumerate(self.rows):
            twins.setdefault(row.pair, []).append(i)
        return [places for pair, places in twins.items() if pair and len(places) == 2]


def both(right: Sequence[bool], pairs: Iterable[list[int]]) -> list[bool]:
    """For each pair, whether both twins are right: its mean is the pair accuracy."""
    return [right[first] and right[second] for first, second in pairs]


def read_sentences(source: Path | File, reader: Reader) -> Split:
    file = read_file(source) if isinstance(source, Path) else source
    path, text = file.path, file.text()
    records = json_records if path.suffix.lower() in (".jsonl", ".json", ".ndjson") else table_records
    return read_records(records(text, str(path)), str(path), reader)


def free_name(name: str, taken: Container[str]) -> str:
    """Two files may share a name, with each other or with a split."""
    return next(each for n in count(1) if (each := name if n == 1 else f"{name} ({n})") not in taken)


def read_records(records: Iterable[Record], name: str, reader: Reader) -> Split:
    split = Split([], [], {})
    twins: dict[str, int] = {}
    for line, record in records:
        try:
            row = to_row(record)
            twins[row.pair] = twins.get(row.pair, 0) + 1
            if row.pair and twins[row.pair] > 2:
                raise WhatsitError(f"the pair {quoted(row.pair)} has a third row. Give each pair its own name.")
            split.sentences.append(reader.read(row.sentence, (row.option1, row.option2)))
            split.rows.append(row)
        except Unusable as error:
            split.skipped.setdefault(error.reason, []).append(line)
        except WhatsitError as error:
            raise WhatsitError(f"{name}, line {line}: {error}") from None
    if not split.rows:
        reasons = "".join(f" Line {lines[0]}: {reason}." for reason, lines in split.skipped.items())
        raise WhatsitError(f"{name}: has no usable row.{reasons} Each needs: {', '.join(COLUMNS)}.")
    return split


def to_row(record: Mapping[str, Any]) -> Row:
    cells = {column(key): str(value).strip() for key, value in record.items() if value is not None}
    for name in COLUMNS:
        if not cells.get(name):
            raise WhatsitError(f'"{name}" is missing or empty. Fill it in, or remove the row.')
    sentence, option1, option2, answer = (cells[name] for name in COLUMNS)
    meanings = {"1": option1, "2": option2, "1.0": option1, "2.0": option2}
    meanings |= {plain(option1): option1, plain(option2): option2}
    if plain(answer) not in meanings:
        raise WhatsitError(
            f"the answer {quoted(answer)} is neither {quoted(option1)} nor {quoted(option2)}. "
            "Write one of them, or 1 or 2."
        )
    pair = cells.get("pair") or re.sub(r"-[12]$", "", cells.get("qid", ""))
    labels = (cells.get(name, "") for name in ("frame", "wording", "cue"))
    return Row(sentence, option1, option2, meanings[plain(answer)], normalize("NFKC", pair), *labels)


@lru_cache(1000)
def column(heading: str) -> str:
    """Both Option 1 and option_1 are option1."""
    return re.sub(r"[\s_-]", "", plain(heading))


def plain(text: str) -> str:
    """Letter case and full-width digits make no difference to a heading or an answer."""
    return normalize("NFKC", text).casefold()


def json_records(text: str, name: str) -> Iterator[Record]:
    for line, source in enumerate(io.StringIO(text, newline=None), 1):
        if source.strip():
            try:
                record = json.loads(source)
            except (ValueError, RecursionError):
                record = None
            if not isinstance(record, dict):
                raise WhatsitError(f'{name}, line {line}: is not a JSON object. Write one {{"sentence": ...}} a line.')
            yield line, record


def table_records(text: str, name: str) -> Iterator[Record]:
    """The separator is the one that makes a row near the top into the header."""
    for separator in ",;\t|":
        rows = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
        try:
            headings = ([*map(column, cells)] for cells in islice(rows, HEADER_WITHIN))
            header = next((cells for cells in headings if set(COLUMNS) <= set(cells)), None)
            if header is None:
                continue
            if twice := [heading for heading in (*COLUMNS, "pair") if header.count(heading) > 1]:
                raise WhatsitError(f'{name}, line {rows.line_num}: has two "{twice[0]}" columns. Remove one.')
            for cells in rows:
                if "".join(cells[len(header) :]).strip():
                    raise WhatsitError(
                        f"{name}, line {rows.line_num}: has more cells than the header. "
                        f'Put double quotes around a sentence with "{separator}" in it.'
                    )
                if "".join(cells).strip() and [*map(str.lower, cells)] != header:
                    yield rows.line_num, dict(zip(header, cells, strict=False))
        except csv.Error as error:
            raise WhatsitError(f"{name}, line {rows.line_num}: {error}. Check the quotes up to here.") from None
        return
    remedy = "Save it as UTF-8." if "\0" in text else "Add one, with commas, semicolons or tabs between them."
    raise WhatsitError(f"{name}, line 1: found no header row with {', '.join(COLUMNS)}. {remedy}")
