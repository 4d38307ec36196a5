"""Attention as bars in the terminal. Users' text goes through `printable`, and rich reads no markup."""

from collections.abc import Sequence
from functools import cache
from itertools import zip_longest

from rich.cells import cell_len
from rich.columns import Columns
from rich.console import Console
from rich.table import Table
from rich.text import Text

from whatsit.answer import Answer
from whatsit.errors import printable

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


def verdict(result: Answer) -> str:
    return f"{result.words[result.pronoun]} -> {result.answer or 'unsure'}"


def bars(result: Answer, encoding: str) -> list[Text]:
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


def first_layer(result: Answer) -> Table:
    """The pronoun's row in each head of the earlier layer, with each head's largest weight in bold."""
    heads = result.layers[0]
    grid = table("layer 1", *(f"head {n}" for n in range(1, len(heads) + 1)))
    for i, word in enumerate(result.words):
        cells = (Text(f"{head[i]:.2f}", "bold cyan" if head[i] == max(head) else "") for head in heads)
        grid.add_row(Text(printable(word)), *cells)
    return grid


def first_layer_reads(result: Answer) -> str:
    reads = (f'"{result.words[head.index(max(head))]}" {max(head):.2f}' for head in result.layers[0])
    return f'In layer 1, the heads of "{result.words[result.pronoun]}" read {", ".join(reads)}.'


def show_twins(results: Sequence[Answer]) -> None:
    out = console()
    for result in results:
        out.print(Text.assemble(printable(result.sentence), "  ", (printable(verdict(result)), "bold")))
    out.print()
    if len(results[0].layers) > 1:
        out.print(Columns(map(first_layer, results), padding=(1, 3)))
        for line in ("", *map(first_layer_reads, results), "", "Layer 2:"):
            write(line)
    grid = table("", "", left=2)
    grid.columns[0].min_width = min(36, out.width // 2)
    for lines in zip_longest(*(bars(result, out.encoding) for result in results), fillvalue=Text()):
        grid.add_row(*lines)
    out.print(grid)


def show_result(result: Answer) -> None:
    out = console()
    lines = [
        Text(printable(result.sentence)),
        Text(printable(f"{verdict(result)} (confidence {result.confidence:.2f})"), "bold"),
    ]
    if len(result.layers) > 1:
        out.print(*lines, sep="\n", soft_wrap=True)
        out.print(first_layer(result))
        lines = [Text(printable(first_layer_reads(result))), Text("Layer 2:")]
    lines += bars(result, out.encoding)
    if result.unknown:
        lines.append(Text(printable(f"Unknown words: {', '.join(result.unknown)}")))
    if result.unknown and result.answer is None:
        lines.append(Text("To teach them, add them to a frame under data/, as docs/grammar.md shows."))
    out.print(Text("\n").join([*lines, Text()]), soft_wrap=True)
