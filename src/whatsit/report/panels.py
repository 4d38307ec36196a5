"""One sentence's attention as a panel: columns of words, lines, numbers and bars, with a row for each word."""

from collections.abc import Sequence
from typing import Any

from matplotlib.axes import Axes

from whatsit.answer import Answer
from whatsit.report.canvas import (
    BLUE,
    GAP,
    GREY,
    INK,
    ORANGE,
    ROW,
    SMALL,
    TITLE,
    Block,
    beside,
    label,
    paragraph,
    put,
    stack,
    width,
)
from whatsit.report.captions import deciding_word, same_word, verdict

UNKNOWN_MARK = "?"
LINE, BAR = 110, 130  # how far a line goes across, and the bar for a weight of 1


def rows(y: float, count: int) -> list[float]:
    return [y + (i + 0.5) * ROW for i in range(count)]


def number(value: float) -> str:
    return f"{round(value, 2) + 0.0:.2f}"  # never -0.00


def strongest(weights: Sequence[float]) -> int:
    return max(range(len(weights)), key=weights.__getitem__)


def cues(answers: Sequence[Answer], answer: Answer) -> set[int]:
    """The few words in which it differs from its twin, if it has one here."""
    differences = [
        {i for i, word in enumerate(answer.words) if word not in other.words}
        for other in answers
        if len(set(other.words) - set(answer.words)) <= 3
    ]
    return min((places for places in differences if 0 < len(places) <= 3), key=len, default=set())


def words_column(answer: Answer, cue: set[int], right: bool = False) -> Block:
    """The cue is orange, and the answer blue if it got the most attention. Unsure highlights nothing."""
    unknown = answer.origin.run.vocabulary.unknown(answer.origin.sentence)
    texts = [f"{word} {UNKNOWN_MARK}" if i in unknown else word for i, word in enumerate(answer.words)]
    room = max(map(width, texts))
    styles: dict[int, dict[str, Any]] = {}
    if answer.place is not None:
        styles = {i: {"color": ORANGE, "weight": "bold", "style": "italic"} for i in cue}
        if (top := strongest(answer.attention)) in same_word(answer, answer.place):
            styles[top] = {"color": BLUE, "weight": "bold"}

    def draw(axes: Axes, x: float, y: float) -> None:
        for i, row in enumerate(rows(y, len(texts))):
            put(axes, x + room * right, row, texts[i], ha="right" if right else "left", **styles.get(i, {}))

    return Block(room, len(texts) * ROW, draw)


def numbers_column(weights: Sequence[float], bold: bool = False) -> Block:
    def draw(axes: Axes, x: float, y: float) -> None:
        for row, weight in zip(rows(y, len(weights)), weights, strict=True):
            style = "bold" if bold and weight == max(weights) else "normal"
            put(axes, x, row, number(weight), color=INK if weight >= 0.005 else GREY, weight=style)

    return Block(width("0.00"), len(weights) * ROW, draw)


def lines_column(answer: Answer, heads: Sequence[Sequence[float]], color: str, mirrored: bool = False) -> Block:
    """The pronoun, and a line from it to each word that is as thick as its weight."""
    pronoun, places = answer.words[answer.pronoun], len(answer.words)
    start = width(pronoun) + GAP
    end = start + LINE

    def draw(axes: Axes, x: float, y: float) -> None:
        ys = rows(y, places)
        put(axes, x + (LINE + GAP + 4) * mirrored, ys[answer.pronoun], pronoun, weight="bold")
        ends = [x + LINE, x + 4] if mirrored else [x + start + 4, x + end]
        for row, weight in zip(ys, map(max, zip(*heads, strict=True)), strict=True):
            line: Any = {"lw": 0.6 + 11 * weight, "alpha": 0.25 + 0.75 * min(weight, 1), "solid_capstyle": "round"}
            axes.plot(ends, [ys[answer.pronoun], row], color=color, **line)

    return Block(end + 4, places * ROW, draw)


def bars_column(values: Sequence[float], color: str, length: float = BAR) -> Block:
    """A value under 0 has its number and no bar."""

    def draw(axes: Axes, x: float, y: float) -> None:
        ys, lengths = rows(y, len(values)), [length * max(value, 0) for value in values]
        axes.barh(ys, lengths, ROW * 0.7, x, color=color)
        axes.plot([x, x], [y, y + len(values) * ROW], color=GREY, lw=0.8)
        for row, end, value in zip(ys, lengths, values, strict=True):
            put(axes, x + end + 5, row, number(value), color=INK if abs(value) >= 0.005 else GREY)

    return Block(length + 5 + width("0.00"), len(values) * ROW, draw)


def headed(*columns: tuple[str, Block]) -> Block:
    return beside([stack([label(heading or " ", SMALL, "bold"), column]) for heading, column in columns])


def ink(answer: Answer, color: str = BLUE) -> str:
    return GREY if answer.place is None else color


def lines_body(answer: Answer, cue: set[int], why: bool = False) -> Block:
    lines, numbers = lines_column(answer, [answer.attention], ink(answer)), numbers_column(answer.attention)
    words = words_column(answer, cue)
    columns = [("attention", beside([lines, numbers])), ("", words)]
    if len(answer.layers) > 1:
        first = answer.layers[0]
        columns = [
            ("layer 1", lines_column(answer, first, ink(answer, ORANGE))),
            *((f"h{n}", numbers_column(head, answer.place is not None)) for n, head in enumerate(first, 1)),
            ("", words),
            ("layer 2", beside([numbers, lines_column(answer, [answer.attention], ink(answer), mirrored=True)])),
        ]
    elif not why:
        return beside([column for _, column in columns])
    return headed(*columns, *[("why", bars_column(answer.why, ink(answer, ORANGE)))] if why else [])


def bars_body(answer: Answer, cue: set[int], heads: bool = False) -> Block:
    words = words_column(answer, cue, right=True)
    if not heads:
        return beside([words, bars_column(answer.attention, ink(answer), 200)])
    bars = ((f"head {n}", bars_column(head, ink(answer), 60)) for n, head in enumerate(answer.heads, 1))
    return headed(("", words), *bars)


def remarks(answer: Answer, cue: set[int], why: bool = False) -> list[str]:
    """What the title alone would hide."""
    said, top = [], strongest(answer.attention)
    if answer.place is not None and top not in same_word(answer, answer.place):
        said.append(f'but attends most to "{answer.words[top]}"')
    elif answer.place is not None and len(answer.layers) > 1:
        weight, head, place = max(
            ((head[i], n, i) for n, head in enumerate(answer.layers[0], 1) for i in cue), default=(0, 0, 0)
        )
        if weight >= 0.5:
            said.append(f'reads "{answer.words[place]}" in layer 1 (head {head}), finds "{answer.answer}" in layer 2')
    return said + ([deciding_word(answer)] if why else [])


def titled(answers: Sequence[Answer], bodies: Sequence[Block], said: Sequence[Sequence[str]]) -> list[Block]:
    """Each body under its verdict and what there is to say of it. Their rows stay level."""
    room = max(body.width for body in bodies)
    tops = [
        stack([label(verdict(answer), TITLE, "bold"), *(paragraph(line, room) for line in lines)])
        for answer, lines in zip(answers, said, strict=True)
    ]
    height = max(top.height for top in tops)
    return [stack([top._replace(height=height), body], GAP) for top, body in zip(tops, bodies, strict=True)]
