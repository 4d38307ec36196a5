"""Lays out figures for slides. Lengths are in points and text is measured, so that no label is clipped or overlaps."""

import io
import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import accumulate
from pathlib import Path
from typing import Any, NamedTuple

import matplotlib.style
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.textpath import text_to_path

from whatsit.paths import write_bytes
from whatsit.report.fonts import drawable
from whatsit.report.formats import figure_kind

# Blue and orange stay apart for colour-blind readers. No meaning rests on colour alone.
BLUE, ORANGE, INK, GREY = "#0072B2", "#D55E00", "#1a1a1a", "#6b6b6b"
SIZE, SMALL, TITLE, ROW, MARGIN, GAP = 16, 14, 21, 24, 18, 10
STYLE: Any = ["default", {"font.size": SMALL, "text.parse_math": False, "svg.hashsalt": "whatsit"}]


class Block(NamedTuple):
    width: float
    height: float
    draw: Callable[[Axes, float, float], object]  # with its top left corner at (x, y)


class Sheet(Figure):
    def _repr_svg_(self) -> str:
        """Notebooks call this to show it: a pixel for each point, and no wider than the page."""
        svg = render(self, "svg").decode()
        svg = svg[svg.index("<svg") :].replace("<svg", '<svg style="max-width: 100%; height: auto"', 1)
        return re.sub(r'(?<=\d)pt"', '"', svg, count=2)


@lru_cache(10_000)
def width(text: str, size: float = SIZE, weight: str = "bold") -> float:
    text, fonts = drawable(text)
    font = FontProperties(family=fonts, size=size, weight=weight)
    return float(text_to_path.get_text_width_height_descent(text, font, False)[0]) * 1.04


def put(axes: Axes, x: float, y: float, text: str, **style: Any) -> None:
    """Writes with the middle of the letters at y."""
    text, fonts = drawable(text)
    axes.text(x, y, text, {"color": INK, "size": SIZE, "family": fonts, "va": "center_baseline"} | style)


def label(text: str, size: float = SIZE, weight: str = "normal", color: str = INK) -> Block:
    def draw(axes: Axes, x: float, y: float) -> None:
        put(axes, x, y + size * 0.75, text, size=size, weight=weight, color=color)

    return Block(width(text, size, weight), size * 1.5, draw)


def paragraph(text: str, room: float, size: float = SMALL, color: str = INK) -> Block:
    lines: list[str] = []
    for word in text.split():
        if lines and width(joined := f"{lines[-1]} {word}", size, "normal") <= room:
            lines[-1] = joined
        else:
            lines.append(word)
    return stack([label(line, size, color=color) for line in lines])


def stack(blocks: Sequence[Block], gap: float = 0) -> Block:
    tops = [*accumulate((block.height + gap for block in blocks), initial=0.0)]

    def draw(axes: Axes, x: float, y: float) -> None:
        for block, top in zip(blocks, tops, strict=False):
            block.draw(axes, x, y + top)

    return Block(max((block.width for block in blocks), default=0), max(tops[-1] - gap, 0), draw)


def beside(blocks: Sequence[Block], gap: float = GAP) -> Block:
    lefts = [*accumulate((block.width + gap for block in blocks), initial=0.0)]

    def draw(axes: Axes, x: float, y: float) -> None:
        for block, left in zip(blocks, lefts, strict=False):
            block.draw(axes, x + left, y)

    return Block(lefts[-1] - gap, max(block.height for block in blocks), draw)


def grid(blocks: Sequence[Block], across: int, gap: float = 2 * MARGIN) -> Block:
    cells = [block._replace(width=max(other.width for other in blocks)) for block in blocks]
    return stack([beside(cells[i : i + across], 2 * MARGIN) for i in range(0, len(cells), across)], gap)


def with_notes(block: Block, notes: Sequence[str], caption: str) -> Block:
    """The notes explain it, and the caption names its model."""
    lines = [paragraph(note, block.width) for note in notes]
    return stack([block, stack([*lines, paragraph(caption, block.width, color=GREY)], GAP / 2)], GAP)


def sheet(block: Block) -> Sheet:
    """On axes whose unit is the point and whose y runs down."""
    right, bottom = block.width + 2 * MARGIN, block.height + 2 * MARGIN
    with matplotlib.style.context(STYLE):
        figure = Sheet(figsize=(right / 72, bottom / 72), facecolor="white")
        axes = figure.add_axes((0, 0, 1, 1), xlim=(0, right), ylim=(bottom, 0))
        axes.set_axis_off()
        block.draw(axes, MARGIN, MARGIN)
    return figure


def render(figure: Figure, kind: str) -> bytes:
    content = io.BytesIO()
    dpi = min(150, 8000 / max(figure.get_size_inches()))
    with matplotlib.style.context(STYLE):
        figure.savefig(content, format=kind, dpi=dpi, metadata={"Date": None} if kind == "svg" else None)
    return content.getvalue()


def save(figure: Figure, path: Path) -> Path:
    write_bytes(path, render(figure, figure_kind(path)))
    return path
