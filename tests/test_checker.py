import math

import numpy as np
import pytest
import torch

import whatsit
from whatsit import model


def student(
    product=lambda q, k: q @ k.mT,
    divisor=lambda q: math.sqrt(q.shape[-1]),
    hide=lambda scores, mask: scores.masked_fill(~mask, -math.inf),
    axis=-1,
    after=lambda weights, mask: weights,
    result=lambda weights, v: (weights @ v, weights),
):
    def attention(q, k, v, mask):
        return result(after(hide(product(q, k) / divisor(q), mask).softmax(axis), mask), v)

    return attention


def in_numpy(q, k, v, mask):
    scores = np.where(mask, q @ np.swapaxes(k, -1, -2) / np.sqrt(q.shape[-1]), -np.inf)
    powers = np.exp(scores - scores.max(axis=-1, keepdims=True))
    weights = powers / powers.sum(axis=-1, keepdims=True)
    return weights @ v, weights


def in_place(q, k, v, mask):
    q /= q.shape[-1] ** 0.5
    return student(divisor=lambda q: 1)(q, k, v, mask)


def unmasked(scores, mask):
    return scores


@pytest.mark.parametrize(
    "attention",
    [
        model.attention,
        student(),
        student(hide=lambda scores, mask: scores.masked_fill(mask == 0, -1e9)),
        student(hide=unmasked, after=lambda w, mask: w * mask / (w * mask).sum(-1, keepdim=True)),
        in_numpy,
        in_place,
    ],
)
def test_right_functions_pass(attention, capsys):
    assert whatsit.check(attention) is True
    assert capsys.readouterr().out.startswith("Right")


@pytest.mark.parametrize(
    ("attention", "said"),
    [
        (student(divisor=lambda q: 1), ["no scaling"]),
        (student(divisor=lambda q: q.shape[-1]), ["divides by d_k"]),
        (student(divisor=lambda q: 8), ["only if d_k is 64"]),
        (student(divisor=lambda q: q.shape[-2] ** 0.5), ["divides by 2.24, and sqrt(d_k) is 4"]),
        (student(axis=-2), ["wrong axis"]),
        (student(axis=0), ["wrong axis"]),
        (student(axis=1), ["wrong axis in a batch"]),
        (student(hide=unmasked), ["mask is ignored"]),
        (student(hide=unmasked, after=lambda w, mask: w * mask), ["after the softmax"]),
        (student(hide=unmasked, after=lambda w, mask: w.masked_fill(~mask, -math.inf)), ["after the softmax"]),
        (student(hide=lambda s, mask: s.masked_fill(mask, -math.inf)), ["wrong way round"]),
        (student(hide=lambda s, mask: s.masked_fill(~mask, 0)), ["to 0"]),
        (student(product=lambda q, k: q @ k), ["k is not transposed"]),
        (student(product=lambda q, k: k @ q.mT), ["swapped"]),
        (student(product=lambda q, k: q @ k.T), ["raised RuntimeError", "q @ k.T", "k.mT"]),
        (student(divisor=lambda q: 1, hide=unmasked, axis=0), ["no scaling", "wrong axis", "mask is ignored"]),
        (student(result=lambda w, v: (w, w @ v)), ["weights come first"]),
        (student(result=lambda w, v: (w.mT @ v, w)), ["output should be"]),
        (student(result=lambda w, v: w @ v), ["returned one thing"]),
        (student(product=lambda q, k: (q @ k.mT).abs()), ["weights are wrong"]),
        (student(after=lambda w, mask: w * math.nan), ["do not sum to 1"]),
        (lambda q, k, v, mask: None, ["returned nothing"]),
        (lambda q, k, v, mask: (..., ...), ["other than tensors"]),
        (lambda q, k, v: None, ["takes 3 positional arguments"]),
    ],
)
def test_each_mistake_is_named_and_no_other(attention, said, capsys):
    assert whatsit.check(attention) is False
    lines = capsys.readouterr().out.splitlines()
    assert all(part in line for part, line in zip(said, lines, strict=True)), lines


def test_it_leaves_random_numbers_alone_and_wants_a_function():
    state = torch.get_rng_state()
    whatsit.check(model.attention)
    assert torch.equal(state, torch.get_rng_state())
    with pytest.raises(whatsit.WhatsitError, match="without brackets"):
        whatsit.check(torch.ones(2))
