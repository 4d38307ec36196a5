"""Attention as bars in the terminal. Users' text goes through `printable`, and rich reads no markup."""

from collections.abc import Sequence
from functools import cache
from itertools import zip_longest

from rich.cells import cell_len
from rich.console import Console
from rich.table import Table
from rich.text import Text

from whatsit.errors import printable
from whatsit.resolve import Result

BAR = 16  # columns for a weight of 1
EIGHTHS = " ▏▎▍▌▋▊▉"


class Terminal(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError  # rich would exit with status 1


def console() -> Console:
    return Terminal(markup=False, emoji=False, highlight=False)


def write(text: str = "", style: str = "") -> None:
    console().print(Text(printable(text), style))


def table(*headings: str, left: int = 1) -> Table:
    """Plain columns: the first `left` hold text, the others numbers."""
    grid = Table(box=None, pad_edge=False, collapse_padding=True, show_header=any(headings))
    for i, heading in enumerate(headings):
        grid.add_column(Text(heading), justify="left" if i < left else "right", overflow="fold")
    return grid


def add_row(grid: Table, *cells: str) -> None:
    grid.add_row(*(Text(printable(cell)) for cell in cells))


@cache
def can_show(text: str, encoding: str) -> bool:
    return text.encode(encoding, "ignore").decode(encoding) == text


def bar(weight: float, encoding: str) -> str:
    full, part = divmod(round(round(weight, 2) * BAR * 8), 8)
    return "█" * full + EIGHTHS[part].strip() if can_show("█" + EIGHTHS, encoding) else "#" * round(weight * BAR)


def verdict(result: Result) -> str:
    return f"{result.words[result.pronoun]} -> {result.answer or 'unsure'}"


def bars(result: Result, encoding: str) -> list[Text]:
    """A line for each word: the word, its weight and its bar."""
    words = [printable(word) for word in result.words]
    widest, most = max(map(cell_len, words)), max(result.attention)
    return [
        Text(
            f"{' ' * (widest - cell_len(word))}{word} {weight:.2f} {bar(weight, encoding)}".rstrip(),
            "bold cyan" if weight == most else "",
        )
        for word, weight in zip(words, result.attention, strict=True)
    ]


def show_twins(results: Sequence[Result]) -> None:
    out = console()
    for result in results:
        out.print(Text.assemble(printable(result.sentence), "  ", (printable(verdict(result)), "bold")))
    out.print()
    grid = table("", "", left=2)
    grid.columns[0].min_width = min(36, out.width // 2)
    for lines in zip_longest(*(bars(result, out.encoding) for result in results), fillvalue=Text()):
        grid.add_row(*lines)
    out.print(grid)


def show_result(result: Result) -> None:
    out = console()
    lines = [
        Text(printable(result.sentence)),
        Text(printable(f"{verdict(result)} (confidence {result.confidence:.2f})"), "bold"),
    ]
    lines += bars(result, out.encoding)
    if result.unknown:
        lines.append(Text(printable(f"Unknown words: {', '.join(result.unknown)}")))
    if result.unknown and result.answer is None:
        lines.append(Text("To teach them, add them to a frame under data/, as docs/grammar.md shows."))
    out.print(Text("\n").join([*lines, Text()]), soft_wrap=True)
