"""Figures for slides. Lengths are in points and text is measured, so that no label is clipped or overlaps."""

import io
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties
from matplotlib.textpath import text_to_path

from whatsit.answer import Answer
from whatsit.errors import WhatsitError, printable
from whatsit.paths import write_bytes
from whatsit.report.fonts import families
from whatsit.runs.run import Run

# Blue and orange stay apart for colour-blind readers. No meaning rests on colour alone.
BLUE, ORANGE, INK, GREY = "#0072B2", "#D55E00", "#1a1a1a", "#6b6b6b"
SIZE, ROW, MARGIN, GAP = 16, 24, 18, 10
MAX_SENTENCES, ACROSS = 12, 3
STYLE: Any = {"font.size": SIZE, "text.parse_math": False, "text.usetex": False, "svg.hashsalt": "whatsit"}

Panel = Callable[[Axes, float, float], None]  # draws with its top left corner at (x, y)


@contextmanager
def styled(results: Sequence[Answer]) -> Iterator[None]:
    fonts = families(printable(word) for result in results for word in result.words)
    with matplotlib.rc_context({**STYLE, "font.family": fonts}):
        yield


def width(*texts: str, size: float = SIZE) -> float:
    font = FontProperties(size=size, weight="bold")
    return max(float(text_to_path.get_text_width_height_descent(text, font, False)[0]) for text in texts) * 1.04


def title(result: Answer) -> str:
    return printable(f"{result.words[result.pronoun]} → {result.answer or '?'}")


def marked(results: Sequence[Answer], result: Answer) -> set[int]:
    """The words in which twins differ."""
    others = [other.words for other in results if other is not result]
    differs = {i for i, word in enumerate(result.words) if others and all(word not in words for words in others)}
    return differs if len(results) == 2 and len(differs) <= 3 else set()


def word_style(result: Answer, i: int, cues: set[int]) -> dict[str, str]:
    if i in cues:
        return {"color": ORANGE, "weight": "bold", "style": "italic"}
    return {"color": BLUE, "weight": "bold"} if result.attention[i] == max(result.attention) else {"color": INK}


def sheet(panels: list[Panel], across: int, cell: tuple[float, float]) -> Figure:
    """Panels in a grid, on axes whose unit is the point and whose y runs down."""
    across = min(across, len(panels))
    step_x, step_y = cell[0] + 2 * MARGIN, cell[1] + 2 * MARGIN
    right, bottom = across * step_x, -(-len(panels) // across) * step_y
    figure = Figure(figsize=(right / 72, bottom / 72), facecolor="white")
    axes = figure.add_axes((0, 0, 1, 1), xlim=(0, right), ylim=(bottom, 0))
    axes.set_axis_off()
    for i, panel in enumerate(panels):
        panel(axes, i % across * step_x + MARGIN, i // across * step_y + MARGIN)
    return figure


def lines_figure(results: Sequence[Answer]) -> Figure:
    """Each sentence from top to bottom, with a line from "it" to each word that is as thick as its weight."""
    if len(results) > MAX_SENTENCES:
        raise WhatsitError(f"A figure holds up to {MAX_SENTENCES} sentences, not {len(results)}. Draw fewer at once.")
    with styled(results):
        start = width(*(printable(result.words[result.pronoun]) for result in results)) + GAP
        end, number = start + 130, width("0.00") + GAP
        words = width(*(printable(word) for result in results for word in result.words))

        def panel(result: Answer) -> Panel:
            def draw(axes: Axes, x: float, y: float) -> None:
                axes.text(x, y, title(result), size=SIZE * 1.3, weight="bold", color=INK, va="top")
                cues, source = marked(results, result), y + (result.pronoun + 2) * ROW
                axes.text(x, source, result.words[result.pronoun], weight="bold", color=INK, va="center_baseline")
                for i, (word, weight) in enumerate(zip(result.words, result.attention, strict=True)):
                    row = y + (i + 2) * ROW
                    line = {"lw": 0.6 + 11 * weight, "alpha": 0.25 + 0.75 * weight, "solid_capstyle": "round"}
                    axes.plot([x + start + 4, x + end - GAP - 4], [source, row], color=BLUE, **line)  # type: ignore[arg-type]
                    axes.text(
                        x + end, row, f"{weight:.2f}", color=INK if weight >= 0.005 else GREY, va="center_baseline"
                    )
                    axes.text(x + end + number, row, printable(word), word_style(result, i, cues), va="center_baseline")

            return draw

        across = max(end + number + words, width(*map(title, results), size=SIZE * 1.3))
        return sheet([*map(panel, results)], ACROSS, (across, (max(len(r.words) for r in results) + 1.5) * ROW))


def bars_figure(results: Sequence[Answer], heads: bool = False) -> Figure:
    """The same weights as labelled bars: the mean of the heads, or a column for each."""
    columns = len(results[0].heads) if heads else 1
    with styled(results):
        words = width(*(printable(word) for result in results for word in result.words))
        length, number = 60 if heads else 200, width("0.00") + 2 * GAP
        top = 3 if heads else 2

        def panel(result: Answer) -> Panel:
            def draw(axes: Axes, x: float, y: float) -> None:
                axes.text(x, y, title(result), size=SIZE * 1.3, weight="bold", color=INK, va="top")
                cues, rows = marked(results, result), [y + (i + top) * ROW for i in range(len(result.words))]
                for i, word in enumerate(result.words):
                    axes.text(
                        x + words,
                        rows[i],
                        printable(word),
                        word_style(result, i, cues),
                        ha="right",
                        va="center_baseline",
                    )
                for head, weights in enumerate(result.heads if heads else [result.attention]):
                    left = x + words + GAP + head * (length + number)
                    if heads:
                        axes.text(left, y + 2 * ROW, f"head {head + 1}", color=INK, weight="bold", va="center_baseline")
                    axes.barh(rows, [length * weight for weight in weights], ROW * 0.7, left, color=BLUE)
                    axes.plot([left, left], [rows[0] - ROW / 2, rows[-1] + ROW / 2], color=GREY, lw=0.8)
                    for row, weight in zip(rows, weights, strict=True):
                        colour = INK if weight >= 0.005 else GREY
                        axes.text(left + length * weight + 5, row, f"{weight:.2f}", color=colour, va="center_baseline")

            return draw

        across = max(words + columns * (length + number), width(*map(title, results), size=SIZE * 1.3))
        down = (max(len(result.words) for result in results) + top - 0.5) * ROW
        return sheet([*map(panel, results)], 1 if heads else ACROSS, (across, down))


def learning_figure(run: Run, headline: Sequence[Answer]) -> Figure:
    """Validation accuracy over the steps, and how the two nouns share their weight in each headline sentence."""
    history, language = run.history(), run.info.language
    steps = [check.step for check in history]
    with styled(headline):
        figure = Figure(figsize=(14, 5), facecolor="white")
        figure.subplots_adjust(left=0.075, right=0.965, top=0.9, bottom=0.25, wspace=0.36)
        scores, *twins = figure.subplots(1, 3, sharex=True)
        scores.plot(steps, [check.accuracy for check in history], color=INK, lw=3, label="sentences")
        scores.plot(steps, [check.pair_accuracy for check in history], color=GREY, lw=3, ls=":", label="pairs")
        scores.set(title="Validation", ylabel="share right")
        for i, (axes, result) in enumerate(zip(twins, headline, strict=True)):
            nouns = run.reader.read(result.sentence, language.headline.answers).candidates
            weights = np.array(
                [[sum(check.headline[i][p] for p in noun.places) for check in history] for noun in nouns]
            )
            for noun, share, colour, dashes in zip(
                nouns, weights / weights.sum(0).clip(1e-30), (BLUE, ORANGE), ("-", "--"), strict=True
            ):
                axes.plot(steps, share, color=colour, ls=dashes, lw=3, label=printable(noun.text))
            cue = " ".join(result.words[place] for place in sorted(marked(headline, result)))
            axes.set(title=printable(f"… {cue}"), ylabel="share of both nouns' weight")
            axes.axhline(0.5, color=GREY, lw=0.8)
        for axes in (scores, *twins):
            # The flip comes early, so the early steps get more room.
            axes.set_xscale("function", functions=(lambda x: abs(x) ** 0.5, lambda x: x**2))
            ticks = [0, *(10**n for n in range(1, 7) if steps[-1] / 50 < 10**n < steps[-1] / 1.7), steps[-1]]
            axes.set(
                xlim=(0, max(steps[-1], 1)),
                xticks=ticks,
                ylim=(-0.03, 1.03),
                yticks=[0, 0.25, 0.5, 0.75, 1],
                xlabel="step (square-root scale)",
            )
            axes.spines[["top", "right"]].set_visible(False)
            axes.legend(loc="upper center", bbox_to_anchor=(0.5, -0.2), ncols=2, frameon=False, columnspacing=1)
        figure.draw_without_rendering()  # tick labels take their font when they are first drawn
        return figure


def render(figure: Figure, kind: str) -> bytes:
    content = io.BytesIO()
    dpi = min(150, 8000 / max(figure.get_size_inches()))
    with matplotlib.rc_context(STYLE):
        figure.savefig(content, format=kind, dpi=dpi, metadata={"Date": None} if kind == "svg" else None)
    return content.getvalue()


def save(figure: Figure, path: Path) -> Path:
    write_bytes(path, render(figure, path.suffix[1:].lower()))
    return path


def save_run_figures(run: Run, headline: Sequence[Answer]) -> list[Path]:
    kind = run.config.report.figures
    if kind == "none":
        return []
    figures = {
        "twins": lines_figure(headline),
        "bars": bars_figure(headline),
        "learning": learning_figure(run, headline),
    }
    if run.config.model.heads > 1:
        figures["heads"] = bars_figure(headline, heads=True)
    return [save(figure, run.folder / f"{name}.{kind}") for name, figure in figures.items()]


def notebook_svg(result: Answer) -> str:
    return re.sub(r"^.*?(?=<svg)", "", render(lines_figure([result]), "svg").decode(), count=1, flags=re.DOTALL)
