"""The figures of the attention in some sentences."""

from collections.abc import Sequence
from pathlib import Path

from matplotlib.figure import Figure

from whatsit.answer import Answer
from whatsit.errors import WhatsitError
from whatsit.report.arithmetic_figure import arithmetic_body
from whatsit.report.canvas import (
    GAP,
    MARGIN,
    ORANGE,
    TITLE,
    Block,
    Sheet,
    beside,
    grid,
    label,
    save,
    sheet,
    stack,
    with_notes,
)
from whatsit.report.captions import RIGHT_ANYWAY, model_caption, ratios, why_no_flip
from whatsit.report.curves import learning_figure
from whatsit.report.formats import MAX_PANELS, check_panels
from whatsit.report.panels import UNKNOWN_MARK, bars_body, cues, lines_body, remarks, titled
from whatsit.report.progress import say

WIDEST = 1500  # of a row of panels, in points
FIXED_RATIO = "Each head keeps its ratio between two nouns, whatever the cue."
LATER_WORDS = "Nothing sees a later word, so the pronoun does not see a cue that comes after it."
WHY = "Why: how far the attention on the answer falls when that word is made unknown."
FIRST_LAYER = "h1, h2 and so on are the heads of layer 1. A line there is as thick as the word's largest weight."


def answers_figure(answers: Sequence[Answer], why: bool = False, math: bool = False, note: str = "") -> Sheet:
    """Each sentence from top to bottom, with a line from "it" to each word that is as thick as its weight."""
    if not answers:
        raise WhatsitError("There is no sentence to draw. Resolve at least one.")
    check_panels(len(answers))
    bodies = [lines_body(answer, cues(answers, answer), why) for answer in answers]
    if math:
        bodies = [beside([body, arithmetic_body(a)], 2 * MARGIN) for a, body in zip(answers, bodies, strict=True)]
    notes = [FIRST_LAYER] * (len(answers[0].layers) > 1) + [WHY] * why + [note] * bool(note)
    return arrange(answers, bodies, notes, why)


def bars_figure(answers: Sequence[Answer], heads: bool = False) -> Sheet:
    """The same weights as labelled bars: the mean of the heads, or a column for each."""
    return arrange(answers, [bars_body(answer, cues(answers, answer), heads) for answer in answers], [])


def arrange(answers: Sequence[Answer], bodies: Sequence[Block], notes: list[str], why: bool = False) -> Sheet:
    run = answers[0].origin.run
    said = [remarks(answer, cues(answers, answer), why) for answer in answers]
    cannot_flip = why_no_flip(run.config.model) is not None
    if cannot_flip:
        notes = [LATER_WORDS if run.config.model.causal else f"{FIXED_RATIO} {RIGHT_ANYWAY}", *notes]
        if tuple(answer.sentence for answer in answers) == run.info.language.headline.sentences:
            said = [[*lines, ratio] for lines, ratio in zip(said, ratios(answers), strict=True)]
    if any(answer.unknown for answer in answers):
        notes = [*notes, f"{UNKNOWN_MARK} marks a word that the model never met."]
    panels = titled(answers, bodies, said)
    fit = int(WIDEST // max(panel.width for panel in panels))
    across = 2 if len(panels) == 4 else max(1, min(3, fit))
    block = grid(panels, across)
    if cannot_flip:
        block = stack([label("This model's attention cannot flip", TITLE, "bold", ORANGE), block], GAP)
    return sheet(with_notes(block, notes, model_caption(answers[0])))


def save_run_figures(headline: Sequence[Answer]) -> list[Path]:
    run = headline[0].origin.run
    kind = run.config.report.figures
    if kind == "none":
        return []
    figures: dict[str, Figure] = {
        "twins": answers_figure(headline),
        "bars": bars_figure(headline),
        "learning": learning_figure(headline),
        "why": answers_figure(headline, why=True),
    }
    if run.config.model.heads > 1:
        figures["heads"] = bars_figure(headline, heads=True)
    return [save(figure, run.folder / f"{name}.{kind}") for name, figure in figures.items()]


def notebook_svg(answers: Sequence[Answer]) -> str | None:
    """With None, a notebook shows the text."""
    note = f"These are the first {MAX_PANELS} of {len(answers):,} results." * (len(answers) > MAX_PANELS)
    try:
        return answers_figure(answers[:MAX_PANELS], note=note)._repr_svg_() if answers else None
    except WhatsitError as error:
        say(f"No picture: {error}", aside=True)
        return None
