"""CSV and TSV, as spreadsheets save them and as people type them."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from whatsit.data.rows import COLUMNS, HEADER_WITHIN, Record, header_of, is_filler, to_row
from whatsit.errors import WhatsitError
from whatsit.paths import File

SEPARATORS = ",;\t|"
UNCLOSED = 'a cell opens a quote (") that it does not close, and would swallow the rows below. Close or remove it.'


def table_records(file: File) -> Iterator[Record]:
    separator, header, above = find_header(file)
    for line, cells in split_rows(islice(file.lines(), above, None), above + 1, separator, str(file.path)):
        if swallows_rows(cells, header, separator):
            raise WhatsitError(f"{file.path}, line {line}: {UNCLOSED}")
        if "".join(cells[len(header) :]).strip():
            raise WhatsitError(
                f"{file.path}, line {line}: has more cells than the header. "
                f'Put double quotes around a sentence with "{separator}" in it.'
            )
        if not is_filler(record := dict(zip(header, cells, strict=False))):
            yield line, record


def find_header(file: File) -> tuple[str, list[str], int]:
    """The separator is the one that makes a row near the top into the header. Also gives the line where that ends."""
    top = [*islice(file.lines(), HEADER_WITHIN)]
    for start in range(len(top)):  # anew from each line, as a title may have a stray quote
        for separator in SEPARATORS:
            rows = csv.reader(top[start:], delimiter=separator, skipinitialspace=True)
            with suppress(csv.Error):
                if header := header_of(next(rows), f"{file.path}, line {start + 1}"):
                    return separator, header, start + rows.line_num
    remedy = "Save it as UTF-8." if b"\0" in file.content else "Add one, with commas, semicolons or tabs between them."
    raise WhatsitError(f"{file.path}, line 1: found no header row with {', '.join(COLUMNS)}. {remedy}")


def split_rows(lines: Iterator[str], line: int, separator: str, name: str) -> Iterator[tuple[int, list[str]]]:
    """Each row's cells, and the line where it starts. In quotes, a cell may go on over several lines."""
    taken: list[str] = []

    def remembered() -> Iterator[str]:
        for text in lines:
            taken.append(text)
            yield text

    rows = csv.reader(remembered(), delimiter=separator, skipinitialspace=True, strict=True)
    while True:
        try:
            yield line, next(rows)
        except StopIteration:
            return
        except csv.Error:
            if len(taken) > 1:
                raise WhatsitError(f"{name}, line {line}: {UNCLOSED}") from None
            yield line, typed_cells(taken[0].rstrip("\r\n"), separator)
        line += len(taken)
        taken.clear()


def typed_cells(text: str, separator: str) -> list[str]:
    """For a line that no spreadsheet wrote. In a cell such as `"Big" is the cue`, the quotes are text."""
    bar = re.escape(separator)
    cells = re.findall(rf'{bar}(?: *+"((?:[^"]++|"")*+)" *+(?={bar}|$)|([^{bar}]*))', separator + text)
    return [in_quotes.replace('""', '"') or bare for in_quotes, bare in cells]


def swallows_rows(cells: list[str], header: list[str], separator: str) -> bool:
    """Two stray quotes close each other, which is valid CSV. But then the lines between them are whole rows."""
    if not has_break("".join(cells)):
        return False
    text = separator.join(cell if has_break(cell) else cell.replace(separator, " ") for cell in cells)
    whole = 0
    for line in text.splitlines():
        with suppress(WhatsitError):
            to_row(dict(zip(header, line.split(separator), strict=False)))
            whole += 1
    return whole > 1


def has_break(text: str) -> bool:
    return "\n" in text or "\r" in text
