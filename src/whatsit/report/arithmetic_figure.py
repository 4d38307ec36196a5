"""`ask --math --figure`: the pronoun's query beside the keys of the answer and its rival, and what comes of them."""

import numpy as np
from matplotlib.axes import Axes
from numpy.typing import NDArray

from whatsit.answer import Answer
from whatsit.report.arithmetic import scaling
from whatsit.report.canvas import BLUE, GAP, GREY, ORANGE, SMALL, Block, beside, label, paragraph, stack

ACROSS, DOWN = 384, 44  # of one vector


def vector(numbers: NDArray[np.float32], largest: float) -> Block:
    """A bar for each number: up and blue if it is over 0, down and orange if under."""

    def draw(axes: Axes, x: float, y: float) -> None:
        step, middle = ACROSS / len(numbers), y + DOWN / 2
        places, heights = x + step * (np.arange(len(numbers)) + 0.5), -numbers / max(largest, 1e-30) * DOWN / 2
        axes.bar(places, heights, step * 0.8, middle, color=[BLUE if n > 0 else ORANGE for n in numbers])
        axes.plot([x, x + ACROSS], [middle, middle], color=GREY, lw=0.6)

    return Block(ACROSS, DOWN, draw)


def level(block: Block) -> Block:
    """With the middle of a vector."""
    return Block(block.width, DOWN, lambda axes, x, y: block.draw(axes, x, y + (DOWN - block.height) / 2))


def arithmetic_body(answer: Answer) -> Block:
    layer, pronoun, best = answer.every_row, answer.pronoun, answer.origin.best
    head = int(layer.weights[0, :, pronoun, best].argmax())
    q, k = answer.q[head, pronoun], answer.k[head]
    scores, weights = layer.scores[0, head, pronoun], layer.weights[0, head, pronoun]
    words = sorted({best, answer.without_each_word.rival})
    products = q * k[words]

    rows = [(f"q({answer.words[pronoun]})", vector(q, abs(q).max()), "")]
    rows += [(f"k({answer.words[i]})", vector(k[i], abs(k[words]).max()), "") for i in words]
    for i, product in zip(words, products, strict=True):
        steps = f"q·k = {product.sum():.1f}  →  score {scores[i]:.2f}  →  weight {weights[i]:.2f}"
        rows.append((f"q × k({answer.words[i]})", vector(product, abs(products).max()), steps))
    names = stack([level(label(name, weight="bold")) for name, _, _ in rows], GAP)
    strips = stack([strip for _, strip, _ in rows], GAP)
    results = stack([level(label(steps or " ")) for _, _, steps in rows], GAP)
    body = beside([names, strips, results])

    dots = layer.k[0, head] @ layer.q[0, head, pronoun]
    which = f" This is head {head + 1}, which gives the answer the most weight." * (len(answer.heads) > 1)
    how = (
        f"Each bar is one of a vector's {len(q)} numbers. Multiply q and k number by number, and add up: that is q·k. "
        f"{scaling(dots, scores, len(q))}, then take the softmax over all words' scores to get the weights.{which}"
    )
    return stack([body, paragraph(how, body.width, SMALL)], GAP)
