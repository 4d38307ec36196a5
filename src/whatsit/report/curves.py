"""Learning curves."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from matplotlib.axes import Axes

from whatsit.answer import Answer, noun_weights
from whatsit.report.canvas import (
    BLUE,
    GREY,
    INK,
    ORANGE,
    ROW,
    SIZE,
    Block,
    Sheet,
    beside,
    label,
    sheet,
    stack,
    with_notes,
)
from whatsit.report.captions import model_caption
from whatsit.report.panels import cues

LEFT, RIGHT, BELOW = 65, 30, 50  # room for the axes' labels


class Pen(NamedTuple):
    name: str
    color: str
    dashes: Any = "-"


class Curve(NamedTuple):
    pen: Pen
    steps: Sequence[int]
    shares: Sequence[float]


def plot(title: str, measure: str, curves: Sequence[Curve], across: float = 260, down: float = 240) -> Block:
    last = max(max(curve.steps[-1] for curve in curves), 1)

    def draw(page: Axes, x: float, y: float) -> None:
        right, bottom = page.get_xlim()[1], page.get_ylim()[0]
        axes = page.figure.add_axes(((x + LEFT) / right, 1 - (y + down) / bottom, across / right, down / bottom))
        axes.axhline(0.5, color=GREY, lw=0.8)
        for pen, steps, shares in curves:
            axes.plot(steps, shares, color=pen.color, ls=pen.dashes, lw=3 if len(curves) <= 4 else 2)
        # The flip comes early, so the early steps get more room.
        axes.set_xscale("function", functions=(lambda x: abs(x) ** 0.5, lambda x: x**2))
        axes.set(
            xlim=(0, last),
            xticks=[0, *(10**n for n in range(1, 7) if last / 50 < 10**n < last / 1.7), last],
            xlabel="step (square-root scale)",
            ylim=(-0.03, 1.03),
            yticks=[0, 0.25, 0.5, 0.75, 1],
            ylabel=measure,
        )
        axes.spines[["top", "right"]].set_visible(False)

    return stack([indented(label(title, SIZE, "bold")), Block(LEFT + across + RIGHT, down + BELOW, draw)], 6)


def indented(block: Block) -> Block:
    return Block(block.width + LEFT, block.height, lambda axes, x, y: block.draw(axes, x + LEFT, y))


def legend_entry(pen: Pen) -> Block:
    def draw(axes: Axes, x: float, y: float) -> None:
        axes.plot([x, x + 34], [y + ROW / 2] * 2, color=pen.color, ls=pen.dashes, lw=3)

    return beside([Block(34, ROW, draw), label(pen.name)], 6)


def with_legend(title: str, measure: str, curves: Sequence[Curve]) -> Block:
    return stack([plot(title, measure, curves), indented(beside([legend_entry(curve.pen) for curve in curves], 16))])


def learning_figure(headline: Sequence[Answer]) -> Sheet:
    """Validation accuracy over the steps, and how the two nouns share their weight in each headline sentence."""
    run = headline[0].origin.run
    history, (first, second) = run.history(), run.info.language.headline.answers
    steps = [entry.step for entry in history]
    scores = [
        Curve(Pen("sentences", INK), steps, [entry.accuracy for entry in history]),
        Curve(Pen("pairs", GREY, ":"), steps, [entry.pair_accuracy for entry in history]),
    ]
    plots = [with_legend("Validation", "share right", scores)]
    weights = np.array([noun_weights(run, entry.headline) for entry in history])  # (steps, sentences, nouns)
    shares = weights / weights.sum(2, keepdims=True).clip(1e-30)
    for i, answer in enumerate(headline):
        pens = enumerate([Pen(first, BLUE), Pen(second, ORANGE, "--")])
        curves = [Curve(pen, steps, shares[:, i, noun].tolist()) for noun, pen in pens]
        cue = " ".join(answer.words[place] for place in sorted(cues(headline, answer)))
        plots.append(with_legend(f"… {cue}", "share of both nouns' weight", curves))
    return sheet(with_notes(beside(plots), [], model_caption(headline[0])))
