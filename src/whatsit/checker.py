"""Marks a student's attention function. It names a mistake by making it too, and getting the same numbers."""

import traceback
import warnings
from collections.abc import Callable, Iterator
from itertools import product
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor

from whatsit.errors import WhatsitError

# For each step: the right way first, under "", and then the usual mistakes under what there is to say of them.
PRODUCTS: dict[str, Callable[[Tensor, Tensor], Tensor]] = {
    "": lambda q, k: q @ k.mT,
    "k is not transposed. Each score is a row of q times a row of k.": lambda q, k: q @ k,
    "q and k are swapped. Row i should hold the query of word i against every key.": lambda q, k: k @ q.mT,
    "q is transposed in place of k. Each score is a row of q times a row of k.": lambda q, k: q.mT @ k,
    "q and k are multiplied number by number. A matrix product is written with @.": lambda q, k: q * k,
}
DIVISORS: dict[str, Callable[[int], float]] = {
    "": lambda d_k: d_k**0.5,
    "There is no scaling. Divide the scores by sqrt(d_k), before the softmax.": lambda d_k: 1,
    "The scaling is wrong: it divides by d_k, and should by sqrt(d_k).": lambda d_k: d_k,
    "The scaling is wrong: it multiplies by sqrt(d_k), and should divide.": lambda d_k: d_k**-0.5,
    "The scaling is wrong: 8 is sqrt(d_k) only if d_k is 64. Take d_k from q.shape[-1].": lambda d_k: 8,
}
SOFTMAXES: dict[str, Callable[[Tensor], Tensor]] = {
    "": lambda scores: scores.softmax(-1),
    "The softmax is over the wrong axis. Each row should sum to 1, so use the last axis.": lambda s: s.softmax(-2),
    "The softmax is over the wrong axis in a batch. Use the last axis, -1.": lambda s: s.softmax(1),
    "The softmax is over the whole matrix. Each row should sum to 1, so use the last axis.": (
        lambda s: s.flatten().softmax(0).view(s.shape)
    ),
    "There is no softmax. It turns each row of scores into weights that sum to 1.": lambda s: s,
}
AFTER = "The mask is applied after the softmax"
MASKS: dict[str, Callable[[Callable[[Tensor], Tensor], Tensor, Tensor], Tensor]] = {
    "": lambda softmax, scores, mask: softmax(scores.masked_fill(~mask, -1e9)),
    "The mask is ignored. Where it is false, set the score to -inf before the softmax.": lambda f, s, mask: f(s),
    f"{AFTER}, so the rows no longer sum to 1. Apply it to the scores.": lambda f, s, mask: f(s) * mask,
    f"{AFTER}, which leaves weights of -inf. Apply it to the scores.": lambda f, s, mask: f(s).where(mask, -1e9),
    "The mask is the wrong way round. It is true where attention is allowed.": lambda f, s, m: f(s.where(~m, -1e9)),
    "The mask sets hidden scores to 0, which still gets a weight: exp(0) is 1. Use -inf.": lambda f, s, m: f(s * m),
    "The mask is added to the scores. Where it is false, set the score to -inf.": lambda f, s, mask: f(s + mask),
}
TYPE_ERRORS = (TypeError, AttributeError)
RETURN = "Return two things: the output, and then the weights."


class Case(NamedTuple):
    q: Tensor
    k: Tensor
    v: Tensor
    mask: Tensor

    def __str__(self) -> str:
        return f"With q, k and v of shape {tuple(self.q.shape)} and a mask of shape {tuple(self.mask.shape)}"


def cases() -> Iterator[Case]:
    """The first is square, so that a product the wrong way round still gives numbers to know it by."""
    generator = torch.Generator().manual_seed(0)
    square = torch.ones(6, 6, dtype=torch.bool).tril(2).triu(-3)
    padding = torch.arange(5) < torch.tensor([5, 3])[:, None, None, None]
    for shape, mask in (((6, 6), square), ((5, 16), square[:5, :5]), ((2, 3, 5, 4), padding)):
        q, k, v = torch.randn(3, *shape, generator=generator, dtype=torch.float32)
        yield Case(q, k, v, mask)


def find_mistakes(attention: Callable[..., Any]) -> list[str]:
    """Those of the first case that it gets wrong."""
    if not callable(attention):
        raise WhatsitError("check takes the function itself, without brackets: whatsit.check(attention).")
    return next((mistakes for case in cases() if (mistakes := mark(attention, case))), [])


def mark(attention: Callable[..., Any], case: Case) -> list[str]:
    try:
        returned = call(attention, case)
    except Exception as error:  # the student's own
        line = traceback.extract_tb(error.__traceback__)[-1].line or ""
        said = [f"{case}, it raised {type(error).__name__}: {error}", *[f"  in: {line}"] * ("attention(*" not in line)]
        hint = "It has to take batches too. Count axes from the end, and write k.mT, as k.T reverses all of them."
        return said + [hint] * (case.q.ndim > 2)
    if not isinstance(returned, tuple | list) or len(returned) < 2:
        return [f"It returned {'nothing' if returned is None else 'one thing'}. {RETURN}"]
    if not all(isinstance(part, Tensor | np.ndarray) for part in returned[:2]):
        return [f"It returned something other than tensors or arrays. {RETURN}"]
    output, weights = (torch.as_tensor(part).detach().float() for part in returned[:2])

    right = weights_with(case, "", "", "", "")
    if same(output, right):
        return [f"The weights come first. {RETURN}"]
    if not same(weights, right):
        return explain(weights, case)
    return [] if same(output, right @ case.v) else ["The weights are right, but the output should be weights @ v."]


def call(attention: Callable[..., Any], case: Case) -> Any:
    """With tensors, or if it was written for numpy with arrays. It gets copies, which it may change."""
    with warnings.catch_warnings(action="ignore"):
        try:
            return attention(*(part.clone() for part in case))
        except Exception as error:
            try:
                return attention(*(part.numpy().copy() for part in case))
            except Exception as with_arrays:  # the error that counts is the one that the type did not cause
                wrong_type = isinstance(error, TYPE_ERRORS) and not isinstance(with_arrays, TYPE_ERRORS)
                raise (with_arrays if wrong_type else error) from None


def weights_with(case: Case, product: str, divisor: str, softmax: str, mask: str) -> Tensor:
    scores = PRODUCTS[product](case.q, case.k) / DIVISORS[divisor](case.q.shape[-1])
    return MASKS[mask](SOFTMAXES[softmax], scores, case.mask)


def explain(weights: Tensor, case: Case) -> list[str]:
    """The fewest mistakes that give these weights."""
    products = [*PRODUCTS] if case.q.shape[-1] == case.q.shape[-2] else [""]
    known = ~weights.isnan()  # a softmax over nothing but -inf gives no number
    for ways in sorted(product(products, DIVISORS, SOFTMAXES, MASKS), key=lambda ways: -ways.count("")):
        ours = weights_with(case, *ways)
        if any(ways) and known.any() and ours.shape == weights.shape and same(weights[known], ours[known]):
            return [mistake for mistake in ways if mistake]
    right = weights_with(case, "", "", "", "")
    if weights.shape != right.shape:
        return [f"{case}, the weights have shape {tuple(weights.shape)}, and should have {tuple(right.shape)}."]
    if not same(weights.sum(-1), right.sum(-1)):
        return [f"{case}, the rows of weights do not sum to 1. The softmax comes last, and is over the last axis."]
    # Another divisor multiplies all differences between scores, and so between log weights, by one number.
    gaps, right_gaps = ((w.log() - w[..., 2:3].log())[right > 0] for w in (weights, right))
    factor = float(gaps.norm() / right_gaps.norm())
    if factor > 0 and same(gaps, factor * right_gaps):
        root = case.q.shape[-1] ** 0.5
        return [f"{case}, the scaling is wrong: it divides by {root / factor:.3g}, and sqrt(d_k) is {root:.3g}."]
    return [f"{case}, the weights are wrong. The steps are: q times k, scale, mask, softmax."]


def same(ours: Tensor, theirs: Tensor) -> bool:
    """Any very low number does for -inf."""
    return ours.shape == theirs.shape and torch.allclose(ours.clamp(min=-1e3), theirs.clamp(min=-1e3), atol=1e-4)
