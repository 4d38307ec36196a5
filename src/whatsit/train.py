"""The training loop. The loss only asks for the right word: nothing tells the attention where to look."""

import math
from collections.abc import Iterator

import torch
import torch.nn.functional as F

from whatsit.config import TrainConfig
from whatsit.data.batches import Batch
from whatsit.errors import WhatsitError
from whatsit.model import Model

WARM_UP, COOL_DOWN = 0.03, 0.57  # the shares of the steps in which the learning rate rises, and falls


def train(model: Model, batches: Iterator[Batch], config: TrainConfig) -> Iterator[int]:
    """Yields the number of each step once it is taken, so that the caller can score the model, or stop.

    `config` is the `train:` part of the YAML file. Each batch holds sentences as ids, with the places of their
    pronouns and answers. Some of its words have been made unknown, so that the model learns to cope with those.
    """
    optimiser = torch.optim.AdamW(
        learning_rates(model, config.lr),
        betas=(0.9, 0.95),  # how slowly Adam forgets past gradients, and their sizes
        weight_decay=config.weight_decay,
        fused=True,  # the same sums, done faster
    )
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda step: rise_and_fall(step, config.steps))

    for step in range(1, config.steps + 1):
        batch = next(batches)
        model.train()  # turns dropout on, if there is any
        scores = model(batch.words, batch.real, batch.pronoun).scores[:, 0]  # (B, L): the only row, the pronoun's
        loss = F.cross_entropy(scores, batch.answer)  # -log of the right word's share, after a softmax
        if not loss.isfinite():
            raise WhatsitError(
                f"The loss became {loss.item()}, so nothing was saved. Lower train.lr, or undo your edit to the model."
            )
        optimiser.zero_grad()
        loss.backward()  # type: ignore[no-untyped-call]
        optimiser.step()
        schedule.step()
        yield step


def rise_and_fall(step: int, steps: int) -> float:
    """The share of the learning rate to use: it climbs to 1, stays there, and then sinks to 0."""
    return min((step + 1) / steps / WARM_UP, 1, (1 - step / steps) / COOL_DOWN)


def learning_rates(model: Model, lr: float) -> list[dict[str, object]]:
    """Adam moves each weight about equally far. A sum of many terms adds up those moves, so it takes smaller ones."""
    groups: list[dict[str, object]] = []
    for part in model.modules():
        terms = getattr(part, "in_features", 1)  # a matrix or a window has many, and a table of word vectors one
        rate = lr / math.sqrt(terms)
        if part in (model.layer.Wv, model.layer.Wo):
            rate /= 20  # or they learn to zero some words' values, and attention that strays there goes unpunished
        if weights := list(part.parameters(recurse=False)):
            groups.append({"params": weights, "lr": rate})
    return groups
