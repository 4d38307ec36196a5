"""Attention as bars in the terminal. Users' text goes through `shown`, and rich reads no markup."""

import re
import sys
from collections.abc import Sequence
from itertools import zip_longest

from rich.cells import cell_len
from rich.columns import Columns
from rich.console import Console
from rich.table import Table
from rich.text import Text

from whatsit.answer import Answer
from whatsit.errors import printable
from whatsit.report.captions import deciding_word, first_layer_reads, verdict

BAR = 16  # columns for a weight of 1
EIGHTHS = " ▏▎▍▌▋▊▉"
PLAIN = {"√": (r"√(\w*)", r"sqrt(\1)"), "×": ("×", "*"), "·": ("·", "."), "±": ("±", "+-")}


class Terminal(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError  # rich would exit with status 1


def console() -> Console:
    return Terminal(markup=False, emoji=False, highlight=False)


def shown(text: str) -> str:
    """Safe to print. What the output's encoding lacks is spelt in ASCII, before any column is measured."""
    text, encoding = printable(text), sys.stdout.encoding or "utf-8"
    if can_show(text, encoding):
        return text
    for symbol, (pattern, plain) in PLAIN.items():
        text = text if can_show(symbol, encoding) else re.sub(pattern, plain, text)
    return text.encode(encoding, "backslashreplace").decode(encoding)


def write(text: str = "", style: str = "") -> None:
    console().print(Text(shown(text), style))


def table(*headings: str, left: int = 1) -> Table:
    """Plain columns: the first `left` hold text, the others numbers."""
    grid = Table(box=None, pad_edge=False, collapse_padding=True, show_header=any(headings))
    for i, heading in enumerate(headings):
        grid.add_column(
            Text("\n".join(map(shown, heading.splitlines()))), justify="left" if i < left else "right", overflow="fold"
        )
    return grid


def add_row(grid: Table, *cells: str) -> None:
    grid.add_row(*(Text(shown(cell)) for cell in cells))


def can_show(text: str, encoding: str) -> bool:
    return text.encode(encoding, "ignore").decode(encoding) == text


def bar(weight: float, encoding: str) -> str:
    full, part = divmod(round(round(weight, 2) * BAR * 8), 8)
    return "█" * full + EIGHTHS[part].strip() if can_show("█" + EIGHTHS, encoding) else "#" * round(weight * BAR)


def arrow(result: Answer) -> str:
    return verdict(result).replace("→", "->", 1)


def bars(result: Answer, encoding: str, why: bool = False) -> list[Text]:
    """A line for each word: the word, its weight and its bar; with `why`, also the fall without it."""
    words = [shown(word) for word in result.words]
    widest, most = max(map(cell_len, words)), max(result.attention)
    lines = [Text(f"{'':{widest}} {'attention':{BAR + 6}} why: the answer's fall without it", "bold")] * why
    for i, (word, weight) in enumerate(zip(words, result.attention, strict=True)):
        line = f"{' ' * (widest - cell_len(word))}{word} {weight:.2f} {bar(weight, encoding):{BAR}}"
        style = "bold cyan" if weight == most and result.place is not None else ""
        fall = f" {round(result.why[i], 2) + 0.0:5.2f} {bar(max(result.why[i], 0), encoding)}" if why else ""
        lines.append(Text.assemble((line, style), fall))
        lines[-1].rstrip()
    return lines


def first_layer(result: Answer) -> Table:
    """The pronoun's row in each head of the earlier layer, with each head's largest weight in bold."""
    heads = result.layers[0]
    grid = table("layer 1", *(f"head {n}" for n in range(1, len(heads) + 1)))
    for i, word in enumerate(result.words):
        cells = (Text(f"{head[i]:.2f}", "bold cyan" if head[i] == max(head) else "") for head in heads)
        grid.add_row(Text(shown(word)), *cells)
    return grid


def show_twins(results: Sequence[Answer]) -> None:
    out = console()
    for result in results:
        out.print(Text.assemble(shown(result.sentence), "  ", (shown(arrow(result)), "bold")))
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


def show_result(result: Answer, why: bool = False) -> None:
    out = console()
    lines = [
        Text(shown(result.sentence)),
        Text(shown(f"{arrow(result)} (confidence {result.confidence:.2f})"), "bold"),
    ]
    if len(result.layers) > 1:
        out.print(*lines, sep="\n", soft_wrap=True)
        out.print(first_layer(result))
        lines = [Text(shown(first_layer_reads(result))), Text("Layer 2:")]
    lines += bars(result, out.encoding, why)
    if why:
        lines.append(Text(shown(f"Why: {deciding_word(result)}.")))
    if result.unknown:
        lines.append(Text(shown(f"Unknown words: {', '.join(result.unknown)}")))
    if result.unknown and result.answer is None:
        lines.append(Text("To teach them, add them to a frame under data/, as docs/grammar.md shows."))
    out.print(Text("\n").join([*lines, Text()]), soft_wrap=True)
