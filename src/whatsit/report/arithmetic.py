"""`ask --math`: one sentence's calculation with the model's real numbers, for a student with a calculator."""

from collections.abc import Collection, Sequence
from math import exp, sqrt
from typing import Any

import torch
from torch import Tensor

from whatsit.data.sentences import Sentence
from whatsit.model import Trace
from whatsit.predict import predict
from whatsit.report.terminal import add_row, console, table, write
from whatsit.runs import Run

SHOWN = 5  # numbers of each vector


def show_arithmetic(run: Run, sentence: Sentence) -> None:
    layer, words, it = run.model.layer, sentence.words, sentence.pronoun
    batch = run.vocabulary.encode([sentence])
    x = run.model.embed(batch.pieces)[batch.words]
    trace = layer.forward(x, batch.words > 0, batch.it)
    q, k, v = (part[0].transpose(0, 1).flatten(1) for part in trace[:3])  # (L, D): the heads side by side
    top = trace.pattern[0, :, it].mean(0).argsort(descending=True)[:2].tolist()

    seen = layer.near_a(x, batch.it[:, None])[0, 0]
    gates = (torch.ones_like(seen) * layer.gates(x, batch.it[:, None])).flatten()
    # Sums and products are of the numbers as printed, so a calculator agrees.
    own, near, mapped, gates = (part.double().round(decimals=3) for part in (x[0, it], seen, seen @ layer.Wq, gates))
    rows = {"word vector x": own, "+ window sum": near - own, "= near": near}
    rows |= {"Wq near": mapped, "× gates": gates, "= q": mapped * gates}
    step(f'1. The query of "{words[it]}". Vectors have {x.shape[2]} numbers; here are the first.')
    vectors(rows.items() if layer.window else [("word vector x", x[0, it]), ("q = Wq x", q[it])])

    sources = "it, its window and its position" if layer.window else "it and its position"
    step(f"2. Each word has a key k, from {sources}, and a value v, from it alone. Two of them:")
    vectors([(f"{name}({words[i]})", part[i]) for name, part in (("x", x[0]), ("k", k), ("v", v)) for i in top])

    for head in range(layer.heads):
        show_head(trace, head, sentence, f"Head {head + 1}: " * (layer.heads > 1))

    prediction = predict(run.model, run.vocabulary, [sentence])[0]
    place, probability = prediction.best_word()
    step(f"6. The output Wo z is compared with each word's vector: score = {run.model.sharpness:g} × cosine.")
    distinct = [sentence.forms.index(form) for form in dict.fromkeys(sentence.forms)]
    softmax_table(("word", "score"), [(words[i], round(prediction.scores[i], 3)) for i in distinct], "probability")
    write(f'The best is "{words[place]}", at {probability:.3f}. Under {run.facts.threshold:.2f} is "unsure".')
    write()


def show_head(trace: Trace, head: int, sentence: Sentence, prefix: str) -> None:
    words, it = sentence.words, sentence.pronoun
    q, k, weights = trace.q[0, head, it], trace.k[0, head], trace.pattern[0, head, it]
    scores, best, d_k = [round(score, 3) for score in (k @ q).tolist()], int(weights.argmax()), len(q)

    step(f'3. {prefix}q·k multiplies q and k number by number and adds up. For "{words[best]}":')
    grid, total = table("number", "q", "k", "q × k"), 0.0
    for i in range(min(SHOWN, d_k)):
        a, b = round(float(q[i]), 4), round(float(k[best, i]), 4)
        add_row(grid, str(i + 1), f"{a:.4f}", f"{b:.4f}", f"{a * b:.3f}")
        total += round(a * b, 3)
    if d_k > SHOWN:
        add_row(grid, f"{SHOWN + 1} to {d_k}", "", "", f"{scores[best] - total:.3f}")
    add_row(grid, "q·k", "", "", f"{scores[best]:.3f}")
    console().print(grid)

    step(f"4. {prefix}Divide by √d_k = √{d_k} = {sqrt(d_k):.4g}, then take the softmax.")
    rows = [(word, score, round(score / sqrt(d_k), 3)) for word, score in zip(words, scores, strict=True)]
    shares = softmax_table(("word", "q·k", "÷ √d_k"), rows, "weight")

    step(f"5. {prefix}z is the sum of the words' values v, each times its weight:")
    write(f"{words[it]} = {weighted_sum(words, shares)}")


def softmax_table(headings: tuple[str, ...], rows: Sequence[tuple[Any, ...]], result: str) -> list[float]:
    """Each column is worked out from the one before as it is printed, so a calculator agrees."""
    top = max(row[-1] for row in rows)
    powers = [round(exp(row[-1] - top), 4) for row in rows]
    grid = table(*headings, "- largest", "exp", result)
    for (word, *numbers), power in zip(rows, powers, strict=True):
        add_row(
            grid,
            word,
            *(f"{n:.3f}" for n in (*numbers, numbers[-1] - top)),
            f"{power:.4f}",
            f"{power / sum(powers):.3f}",
        )
    add_row(grid, "sum", *[""] * len(headings), f"{sum(powers):.4f}", "")
    console().print(grid)
    return [power / sum(powers) for power in powers]


def weighted_sum(words: list[str], weights: list[float]) -> str:
    terms = sorted(zip((round(weight, 3) for weight in weights), words, strict=True), key=lambda term: -term[0])
    shown = [term for term in terms[:4] if term[0]]
    if (rest := round(1 - sum(weight for weight, _ in shown), 3)) > 0:
        shown.append((rest, "(the rest)"))
    return " + ".join(f"{weight:.3f}·{word}" for weight, word in shown)


def vectors(rows: Collection[tuple[str, Tensor]]) -> None:
    grid = table(*[""] * (SHOWN + 2))
    for name, vector in rows:
        add_row(grid, name, *(f" {value:.3f}" for value in vector[:SHOWN].tolist()), "..." * (len(vector) > SHOWN))
    console().print(grid)


def step(title: str) -> None:
    write()
    write(title, "bold")
