"""One row of a sentence file, whatever the file's format: its columns, its answer and its twin."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple
from unicodedata import normalize

import numpy as np
from numpy.typing import ArrayLike

from whatsit.errors import WhatsitError, quoted

COLUMNS = ("sentence", "option1", "option2", "answer")
# What people and programs write in a cell that they mean to be empty.
NO_PAIR = re.compile(r"\W*+(?:n\W?a|nan|nil|null|none|no|false|unpaired|single|无|没有|空)?\W*", re.IGNORECASE)
TWIN_NUMBER = re.compile(r"-[12]$")  # ends WinoGrande's qID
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


def to_row(record: Mapping[str, Any]) -> Row:
    cells = {column(key): str(value).strip() for key, value in record.items() if value is not None}
    for name in COLUMNS:
        if not cells.get(name):
            raise WhatsitError(f'"{name}" is missing or empty. Fill it in, or remove the row.')
    sentence, option1, option2, answer = (normalize("NFC", cells[name]) for name in COLUMNS)  # é as one character
    meanings = {"1": option1, "2": option2, "1.0": option1, "2.0": option2}
    meanings |= {plain(option1): option1, plain(option2): option2}
    if plain(answer) not in meanings:
        raise WhatsitError(
            f"the answer {quoted(answer)} is neither {quoted(option1)} nor {quoted(option2)}. "
            "Write one of them, or 1 or 2."
        )
    pair = pair_name(cells.get("pair", "")) or TWIN_NUMBER.sub("", pair_name(cells.get("qid", "")))
    labels = (cells.get(name, "") for name in ("frame", "wording", "cue"))
    return Row(sentence, option1, option2, meanings[plain(answer)], pair, *labels)


def pair_name(cell: str) -> str:
    name = normalize("NFKC", cell)
    return "" if NO_PAIR.fullmatch(name) else name


def twin_key(row: Row) -> int:
    """A number that only twins share, or 0. Rows with other options are not twins, whatever their `pair` says."""
    return hash((row.pair, *sorted((plain(row.option1), plain(row.option2))))) if row.pair else 0


def find_pairs(twin_keys: ArrayLike) -> list[list[int]]:
    """The places of twins, in the order of the rows. A row without its twin is in no pair."""
    keys, firsts, counts = np.unique(twin_keys, return_index=True, return_counts=True)
    seconds = np.argsort(twin_keys, stable=True)[counts.cumsum() - 1]
    pairs = np.stack([firsts, seconds], 1)[(counts == 2) & (keys != 0)]
    return list(pairs[pairs[:, 0].argsort()].tolist())


def header_of(cells: Sequence[str], where: str) -> list[str] | None:
    """The columns that this row names, if it is a header."""
    if not set(COLUMNS) <= set(map(column, cells)):
        return None
    header = [*map(column, cells)]
    if twice := [heading for heading in (*COLUMNS, "pair") if header.count(heading) > 1]:
        raise WhatsitError(f'{where}: has two "{twice[0]}" columns. Remove one.')
    return header


def is_filler(record: Mapping[str, str]) -> bool:
    """An empty row, or the header once more, as where two tables were pasted together."""
    if column(record.get("answer", "")) == "answer":
        return all(column(record.get(name, "")) == name for name in COLUMNS)
    return not any(map(str.strip, record.values()))


@lru_cache(1000)
def column(heading: str) -> str:
    """Both Option 1 and option_1 are option1."""
    return re.sub(r'[\s_"\ufeff\u200b-]', "", plain(heading))


def plain(text: str) -> str:
    """Letter case and full-width digits make no difference to a heading or an answer."""
    return normalize("NFKC", text).casefold()
