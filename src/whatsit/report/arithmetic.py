"""`ask --math`: one sentence's calculation with the model's real numbers, for a student with a calculator."""

from collections.abc import Collection, Sequence
from math import exp, isclose, sqrt
from typing import Any

import torch
from torch import Tensor

from whatsit.answer import Answer
from whatsit.model import LayerSteps, Steps
from whatsit.predict import encode, forward, read_steps
from whatsit.report.terminal import add_row, console, table, write
from whatsit.text.sentence import Sentence

SHOWN = 5  # numbers of each vector


def show_arithmetic(answer: Answer) -> None:
    """Every number is read from one forward pass, or is a sum or product of printed ones, so a calculator agrees."""
    run, sentence = answer.origin.run, answer.origin.sentence
    (questions,) = encode(run.vocabulary, [sentence])
    steps = forward(run.model, questions)
    (prediction,) = read_steps(steps, questions)
    words, settings = sentence.words, run.config.model
    top = sorted(range(len(words)), key=lambda i: -prediction.attention[i])[:2]

    step(f'1. The query of "{words[sentence.pronoun]}". Vectors have {settings.width} numbers; here are the first.')
    if settings.encoder:
        write("Each x is a linear map of the encoder's hidden state for that word, which has read the whole sentence.")
    vectors(query_rows(steps, sentence.pronoun).items())

    step("2. Each word has a key k, from its context, and a value v, from its x. The best word and the runner-up:")
    parts = {"x": steps.x[0], "k": side_by_side(steps.layer.k), "v": side_by_side(steps.layer.v)}
    vectors([(f"{name}({words[i]})", part[i]) for name, part in parts.items() for i in top])

    seen = steps.scores[0, 0].isfinite().nonzero()[:, 0].tolist()  # a causal model does not see later words
    for head in range(settings.heads):
        show_head(steps.layer, head, sentence, seen, f"Head {head + 1}: " * (settings.heads > 1))

    step(f"6. The output Wo z is compared with each word's vector: score = {run.model.sharpness:g} × cosine.")
    scores = steps.scores[0, 0].tolist()
    distinct = {(sentence.forms[i], round(scores[i], 3)): i for i in reversed(seen)}  # the same vector counts once
    softmax_table(
        ("word", "score"), [(words[i], round(scores[i], 3)) for i in sorted(distinct.values())], "probability"
    )
    write(
        f'Beside the pronoun itself, the best is "{words[prediction.place]}", at {prediction.confidence:.3f}. '
        f'Under {run.info.threshold:.2f} is "unsure".'
    )
    write()


def query_rows(steps: Steps, pronoun: int) -> dict[str, Tensor]:
    rows, context = {"word vector x": printed(steps.x[0, pronoun])}, steps.context
    if "near" in context:
        near = printed(context["near"][0, 0])
        rows |= {"+ what the window adds": near - rows["word vector x"], "= near": near}
    if "gates" in context:
        mixed, gates = printed(context["W near"][0, 0]), printed(context["gates"][0, 0])
        rows |= {"W near": mixed, "× gates": gates, "= c": mixed * gates}
    if "c" in context:
        rows["c, after the earlier layer"] = context["c"][0, pronoun]
    source = "c" if context.keys() & {"gates", "c"} else "near" if "near" in context else "x"
    return rows | {f"q = Wq {source}": side_by_side(steps.layer.q)[0]}


def printed(vector: Tensor) -> Tensor:
    return vector.double().round(decimals=3)


def side_by_side(heads: Tensor) -> Tensor:
    return heads[0].transpose(0, 1).flatten(1)  # (1, H, L, K) -> (L, D)


def show_head(layer: LayerSteps, head: int, sentence: Sentence, seen: list[int], prefix: str) -> None:
    words, q, k = sentence.words, layer.q[0, head, 0], layer.k[0, head]
    scores, weights = layer.scores[0, head, 0], layer.weights[0, head, 0]
    dots, best, d_k = k @ q, int(weights.argmax()), len(q)

    step(f'3. {prefix}q·k multiplies q and k number by number and adds up. For "{words[best]}":')
    grid, total = table("number", "q", "k", "q × k"), 0.0
    for i in range(min(SHOWN, d_k)):
        a, b = float(printed(q[i])), float(printed(k[best, i]))
        add_row(grid, str(i + 1), f"{a:.3f}", f"{b:.3f}", f"{a * b:.3f}")
        total += round(a * b, 3)
    if d_k > SHOWN:
        add_row(grid, f"{SHOWN + 1} to {d_k}", "", "", f"{float(printed(dots[best])) - total:.3f}")
    add_row(grid, "q·k", "", "", f"{dots[best]:.3f}")
    console().print(grid)

    step(f"4. {prefix}{scaling(dots, scores, d_k)}, then take the softmax.")
    rows = [(words[i], round(float(dots[i]), 3), round(float(scores[i]), 3)) for i in seen]
    softmax_table(("word", "q·k", "score"), rows, "weight", weights[seen].tolist())

    step(f"5. {prefix}z is the sum of the words' values v, each times its weight:")
    write(f"z = {weighted_sum(words, weights.tolist())}")


def scaling(dots: Tensor, scores: Tensor, d_k: int) -> str:
    """What the layer did, told from its numbers, so that this stays true when a student edits it."""
    divisor = float(dots.norm() / scores.norm())
    if not torch.allclose(scores * divisor, dots, rtol=1e-3, atol=1e-3):
        return "Turn q·k into a score"
    if isclose(divisor, sqrt(d_k), rel_tol=1e-3):
        return f"Divide by √d_k = √{d_k} = {sqrt(d_k):.4g}"
    return "Leave q·k unscaled" if isclose(divisor, 1, rel_tol=1e-3) else f"Divide by {divisor:.4g}"


def softmax_table(
    headings: tuple[str, ...], rows: Sequence[tuple[Any, ...]], result: str, shares: Sequence[float] = ()
) -> None:
    """The steps of a softmax over each row's last number. It ends in the model's own `shares`, where it has them."""
    top = max(row[-1] for row in rows)
    powers = [round(exp(row[-1] - top), 4) for row in rows]
    grid = table(*headings, "- largest", "exp", result)
    for (word, *numbers), power, share in zip(rows, powers, shares or [p / sum(powers) for p in powers], strict=True):
        add_row(grid, word, *(f"{n:.3f}" for n in (*numbers, numbers[-1] - top)), f"{power:.4f}", f"{share:.3f}")
    add_row(grid, "sum", *[""] * len(headings), f"{sum(powers):.4f}", "")
    console().print(grid)


def weighted_sum(words: list[str], weights: list[float]) -> str:
    terms = sorted(zip((round(weight, 3) for weight in weights), words, strict=True), key=lambda term: -term[0])
    shown = [(weight, f"v({word})") for weight, word in terms[:4] if weight]
    if (rest := round(1 - sum(weight for weight, _ in shown), 3)) > 0:
        shown.append((rest, "(the rest)"))
    return " + ".join(f"{weight:.3f} {value}" for weight, value in shown)


def vectors(rows: Collection[tuple[str, Tensor]]) -> None:
    grid = table(*[""] * (SHOWN + 2))
    for name, vector in rows:
        add_row(grid, name, *(f" {value:.3f}" for value in vector[:SHOWN].tolist()), "..." * (len(vector) > SHOWN))
    console().print(grid)


def step(title: str) -> None:
    write()
    write(title, "bold")
