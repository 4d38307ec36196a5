"""Excel workbooks. A line is a row of the sheet."""

import io
import warnings
from collections.abc import Iterator
from itertools import count
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook
from openpyxl.utils.escape import unescape

from whatsit.data.rows import COLUMNS, HEADER_WITHIN, Record, header_of, is_filler
from whatsit.errors import WhatsitError, quoted
from whatsit.paths import MAX_BYTES, File

MAX_ROWS = 1_048_576  # as in Excel


def workbook_records(file: File) -> Iterator[Record]:
    try:
        sheet, header, above = find_table(file)
        for line, cells in rows_of(sheet, min_row=above + 1, max_col=len(header)):
            if line > MAX_ROWS:
                raise WhatsitError(f"{file.path}: is over the limit of {MAX_ROWS:,} rows. Split it into smaller files.")
            if not is_filler(record := dict(zip(header, cells, strict=False))):
                yield line, record
    except WhatsitError:
        raise
    except Exception as error:  # openpyxl passes on whatever the zip, the XML or a value raises
        raise WhatsitError(
            f"{file.path}: cannot be read as a workbook ({error}). Save it again as .xlsx, with no password."
        ) from None


def find_table(file: File) -> tuple[Any, list[str], int]:
    """The one visible sheet that has a header, that header, and its line."""
    unpacked = sum(part.file_size for part in ZipFile(io.BytesIO(file.content)).infolist())
    if unpacked > MAX_BYTES:
        raise WhatsitError(
            f"{file.path}: unpacks to {unpacked:,} bytes, over the limit of {MAX_BYTES:,}. "
            'Save it as "CSV UTF-8", or split it into smaller files.'
        )
    with quietly():
        book = load_workbook(io.BytesIO(file.content), read_only=True, data_only=True, keep_links=False)
    tables = []
    for sheet in book.worksheets:
        for line, cells in rows_of(sheet, max_row=HEADER_WITHIN) if sheet.sheet_state == "visible" else ():
            if header := header_of(cells, f"{file.path}, line {line}"):
                tables.append((sheet, header, line))
                break
    if not tables:
        raise WhatsitError(f"{file.path}, line 1: found no header row with {', '.join(COLUMNS)} in any sheet. Add one.")
    if len(tables) > 1:
        titles = ", ".join(quoted(sheet.title) for sheet, _, _ in tables)
        raise WhatsitError(f"{file.path}: has sentences in several sheets: {titles}. Join them, or hide all but one.")
    return tables[0]


def rows_of(sheet: Any, min_row: int = 1, **limits: int) -> Iterator[tuple[int, list[str]]]:
    sheet.reset_dimensions()  # some programs record too small a size, and the rows past it would be lost
    rows = sheet.iter_rows(min_row=min_row, values_only=True, **limits)
    for line in count(min_row):
        with quietly():
            values = next(rows, None)
        if values is None:
            return
        yield line, ["" if value is None else unescape(str(value)) for value in values]


def quietly() -> "warnings.catch_warnings[None]":
    """openpyxl warns of styles and drop-down lists that it would lose if it saved the workbook, which it never does."""
    return warnings.catch_warnings(action="ignore")
