"""Sentence files: JSONL, CSV, TSV and .xlsx with a sentence, two options and an answer on each row."""

import io
import json
from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import count
from pathlib import Path
from typing import NamedTuple

from whatsit.data.rows import COLUMNS, Record, find_pairs, to_row, twin_key
from whatsit.data.rows import Row as Row
from whatsit.data.tables import table_records
from whatsit.errors import WhatsitError, quoted
from whatsit.paths import File, read_file
from whatsit.text.blank import stands_before_a_noun
from whatsit.text.sentence import Reader, Sentence, Unusable

Skipped = dict[str, list[int]]  # reason -> lines


class Split(NamedTuple):
    rows: list[Row]
    sentences: list[Sentence]  # of each row, with its options as candidates
    skipped: Skipped

    def answers(self) -> list[int]:
        return [int(row.answer != row.option1) for row in self.rows]

    def pairs(self) -> list[list[int]]:
        return find_pairs([*map(twin_key, self.rows)])

    def first(self, rows: int | None) -> "Split":
        return Split(self.rows[:rows], self.sentences[:rows], self.skipped)


def both(right: Sequence[bool], pairs: Iterable[list[int]]) -> list[bool]:
    """For each pair, whether both twins are right: its mean is the pair accuracy."""
    return [right[first] and right[second] for first, second in pairs]


def free_name(name: str, taken: Container[str]) -> str:
    """Two files may share a name, with each other or with a split."""
    return next(each for n in count(1) if (each := name if n == 1 else f"{name} ({n})") not in taken)


def read_sentences(source: Path | File, reader: Reader) -> Split:
    file = read_file(source) if isinstance(source, Path) else source
    return read_records(file_records(file), str(file.path), reader)


def read_records(records: Iterable[Record], name: str, reader: Reader) -> Split:
    skipped: Skipped = {}
    rows, sentences = zip(*usable_rows(records, name, reader, skipped), strict=True)
    return Split([*rows], [*sentences], skipped)


def usable_rows(
    records: Iterable[Record], name: str, reader: Reader, skipped: Skipped
) -> Iterator[tuple[Row, Sentence]]:
    """One at a time, so that a large file need not be in memory as sentences. The others are noted in `skipped`."""
    rows_in_pair: dict[str, int] = {}
    found = False
    for line, record in records:
        try:
            row = to_row(record)
            rows_in_pair[row.pair] = rows_in_pair.get(row.pair, 0) + 1
            if row.pair and rows_in_pair[row.pair] > 2:
                raise WhatsitError(
                    f"the pair {quoted(row.pair)} has a third row. "
                    "Give each pair its own name, and leave the cell empty for a row with no twin."
                )
            if stands_before_a_noun(row.sentence, (row.option1, row.option2)):
                raise Unusable("", "another kind of blank")
            yield row, reader.read(row.sentence, (row.option1, row.option2))
            found = True
        except Unusable as error:
            skipped.setdefault(error.reason, []).append(line)
        except WhatsitError as error:
            raise WhatsitError(f"{name}, line {line}: {error}") from None
    if not found:
        reasons = "".join(f" Line {lines[0]}: {reason}." for reason, lines in skipped.items())
        raise WhatsitError(f"{name}: has no usable row.{reasons} Each needs: {', '.join(COLUMNS)}.")


def file_records(file: File) -> Iterator[Record]:
    suffix = file.path.suffix.lower()
    if suffix in (".jsonl", ".json", ".ndjson"):
        return json_records(file.lines(), str(file.path))
    if suffix in (".xlsx", ".xlsm"):
        from whatsit.data.xlsx import workbook_records  # openpyxl is slow to import

        return workbook_records(file)
    if suffix in (".xls", ".xlsb", ".ods", ".numbers"):
        raise WhatsitError(f'{file.path}: whatsit does not read {suffix} files. Save it as .xlsx or "CSV UTF-8".')
    return table_records(file)


def json_records(lines: str | Iterable[str], name: str) -> Iterator[Record]:
    for line, text in enumerate(io.StringIO(lines, newline=None) if isinstance(lines, str) else lines, 1):
        if source := text.lstrip("\ufeff").strip():  # files that were joined may each bring a BOM
            try:
                record = json.loads(source)
            except (ValueError, RecursionError):
                record = None
            if not isinstance(record, dict):
                raise WhatsitError(f'{name}, line {line}: is not a JSON object. Write one {{"sentence": ...}} a line.')
            yield line, record
