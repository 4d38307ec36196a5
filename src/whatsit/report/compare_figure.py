"""The figure of `compare`: a layer that cannot flip beside one that does, over the learning curves of all runs."""

from collections.abc import Sequence
from itertools import cycle

from whatsit.answer import Answer, noun_weights
from whatsit.report.canvas import (
    BLUE,
    GAP,
    GREY,
    INK,
    MARGIN,
    ORANGE,
    Block,
    Sheet,
    beside,
    grid,
    paragraph,
    sheet,
    stack,
)
from whatsit.report.captions import RIGHT_ANYWAY, model_caption, ratios
from whatsit.report.compare_table import contrast
from whatsit.report.curves import Curve, Pen, indented, legend_entry, plot
from whatsit.report.panels import cues, lines_body, remarks, titled
from whatsit.trial import Trial, by_name

COLORS = (BLUE, ORANGE, "#009E73", "#CC79A7", INK, "#E69F00", "#56B4E9")
DASHES = ("-", "--", ":", "-.", (0, (6, 1)), (0, (1, 2)), (0, (4, 1, 1, 1, 1, 1)), (0, (2, 2)), (0, (7, 3)))
SAME_RATIO = "On the left, the ratio between the two nouns is the same whatever the cue. On the right, it flips."


def compare_figure(trials: Sequence[Trial]) -> Sheet:
    if not (pair := contrast(trials)):
        return sheet(curves_block(trials, 420, 280))
    top = contrast_block([trial.headline for trial in pair])
    explained = stack([top, paragraph(f"{SAME_RATIO} {RIGHT_ANYWAY}", top.width)], GAP)
    return sheet(stack([explained, curves_block(trials, top.width / 2 - 120, 200)], 2 * MARGIN))


def contrast_block(headlines: Sequence[Sequence[Answer]]) -> Block:
    answers = [answer for headline in headlines for answer in headline]
    said = [
        [*remarks(answer, cues(headline, answer)), ratio]
        for headline in headlines
        for ratio, answer in zip(ratios(headline), headline, strict=True)
    ]
    panels = titled(answers, [lines_body(answer, cues(answers, answer)) for answer in answers], said)
    halves = [grid(panels[:2], 2), grid(panels[2:], 2)]
    captions = [paragraph(model_caption(h[0]), half.width, 18, GREY) for h, half in zip(headlines, halves, strict=True)]
    height = max(caption.height for caption in captions)
    pairs = zip(captions, halves, strict=True)
    return beside([stack([caption._replace(height=height), half], GAP) for caption, half in pairs], 4 * MARGIN)


def curves_block(trials: Sequence[Trial], across: float, down: float) -> Block:
    """Runs that differ only in their seeds share a pen."""
    groups = by_name(trials)
    pens = [*map(Pen, groups, cycle(COLORS), cycle(DASHES))]  # 7 and 9 of them, so no two pens are alike
    scores, weights = [], []
    for pen, group in zip(pens, groups.values(), strict=True):
        for trial in group:
            steps = [entry.step for entry in trial.history]
            nouns = [noun_weights(trial.run, entry.headline) for entry in trial.history]
            scores.append(Curve(pen, steps, [entry.pair_accuracy for entry in trial.history]))
            weights.append(Curve(pen, steps, [min(first[0], second[1]) for first, second in nouns]))
    plots = [
        plot("Validation", "pairs right", scores, across, down),
        plot("The headline flips above 0.5", "right noun, worse twin", weights, across, down),
    ]
    both, entries = beside(plots, 2 * MARGIN), [*map(legend_entry, pens)]
    fit = int(both.width // (max(entry.width for entry in entries) + 3 * MARGIN))
    return stack([both, indented(grid(entries, max(fit, 1), gap=0))], GAP)
