"""The training loop. The loss only asks for the right word: nothing tells the attention where to look."""

from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor
from tqdm import tqdm

from whatsit.config import Config
from whatsit.data.deck import Deck
from whatsit.data.disguise import Task, as_written, disguise
from whatsit.data.examples import Examples
from whatsit.data.sentences import Sentence
from whatsit.data.tokenizer import FIRST_PLACEHOLDER, MAX_WORDS
from whatsit.data.vocabulary import Vocabulary
from whatsit.errors import WhatsitError
from whatsit.model import Model, look_up
from whatsit.predict import BATCH, predict
from whatsit.runs import Check

WARM_UP, COOL_DOWN = 0.03, 0.57  # the shares of the steps in which the learning rate rises and falls
# Shares of train.lr. A word's vector only moves when the word comes up; weights that move in every step go slower.
RATES = {"table": 1, "near": 0.5, "position": 0.5, "project": 0.015, "W": 0.15}
SOFTEN = 0.5  # of the sharpness, in naming: a loss that is never satisfied keeps sharpening the attention
PASSES = 50  # over the extra data at most, so that a file of ten rows does not take over the training
CHECKED = 2000  # the most validation sentences that a check scores
OTHER_ANSWERS = 128  # answers of other sentences that each output has to beat


class Material(NamedTuple):
    generated: Examples
    extra: Examples | None
    validation: Examples
    headline: list[Sentence]


def train(model: Model, vocabulary: Vocabulary, material: Material, config: Config) -> list[Check]:
    settings, steps = config.train, config.train.steps
    pieces = vocabulary.pieces(sorted(vocabulary.ids, key=vocabulary.ids.__getitem__))
    validation = as_written(material.validation.take(torch.arange(len(material.validation.it))[:CHECKED]))
    generated = Deck(material.generated, settings.batch)
    extra = Deck(material.extra, settings.batch) if material.extra else None
    extra_share = min(config.data.extra_share, PASSES * len(extra.errors) / extra.size / steps) if extra else 0
    optimiser = torch.optim.AdamW(
        rates(model, settings.lr), betas=(0.9, 0.95), weight_decay=settings.weight_decay, fused=True
    )
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / steps / WARM_UP, 1, (1 - step / steps) / COOL_DOWN)
    )
    # More checks early on, when the attention changes most.
    checks = {round(steps * (n / settings.checks) ** 2) for n in range(settings.checks + 1)}
    history: list[Check] = []

    with tqdm(total=steps, desc="Training", unit="step", mininterval=0.5, leave=False) as bar:
        for step in range(steps + 1):
            if step in checks:
                history.append(check(model, vocabulary, pieces, validation, material.headline, step))
                last = history[-1]
                bar.set_postfix_str(f"loss {last.loss:.2f}, validation {last.pair_accuracy:.1%}", refresh=False)
                if step == steps or (settings.stop_at is not None and last.pair_accuracy >= settings.stop_at):
                    break
            deck = extra if extra and torch.rand(()) < extra_share else generated
            rows = next(deck.batches)
            hide = settings.hide_extra if deck is extra else settings.hide_words
            task = disguise(deck.examples.take(rows), settings, hide)
            if vocabulary.pretrained:  # no word is unknown to it, so any word can stand in
                stand_ins = F.pad(torch.randint(1, len(model.table), (MAX_WORDS, 1)), (0, pieces.shape[1] - 1))
                pieces[FIRST_PLACEHOLDER : FIRST_PLACEHOLDER + MAX_WORDS] = stand_ins
            loss, error = forward(model, pieces, task)
            optimiser.zero_grad()
            loss.backward()  # type: ignore[no-untyped-call]
            optimiser.step()
            schedule.step()
            if deck is generated:  # among users' rows, the hardest are often those with a wrong label
                answerable = (task.target == task.right).all(1)
                deck.errors[rows[answerable]] = error[answerable]
            bar.update()
    return history


def forward(model: Model, pieces: Tensor, task: Task) -> tuple[Tensor, Tensor]:
    """The loss, and for each sentence how far its choice between the two options was from the target."""
    distinct, places = torch.unique(task.words, return_inverse=True)
    device = model.table.device
    words, it, right, wrong, target = (part.to(device) for part in task)
    vectors, places = model.embed(pieces[distinct].to(device)), places.to(device)
    x = look_up(vectors, places)
    output = model.layer.fetch(x, model.layer.row(x, words > 0, it))
    scores = model.score(output, x)

    # Naming: the target has to beat the other words of its sentence, and the answers of other sentences.
    answers = places.gather(1, target.argmax(1, keepdim=True))[:OTHER_ANSWERS, 0]
    others = model.score(output, look_up(vectors, answers))
    everything = torch.cat([scores.masked_fill(words == 0, -torch.inf), others], 1)
    naming = (SOFTEN * everything).logsumexp(1) - (SOFTEN * scores * target).sum(1)
    # Choosing: the same again between the two options alone, where most of the difficulty lies.
    margin, wanted = (scores * (right - wrong)).sum(1), 1 - (target * (wrong > 0)).sum(1)
    choosing = F.binary_cross_entropy_with_logits(margin, wanted)
    # Closing in: near 1 a cosine hardly changes, so the last few stray weights would stay. Its distance does.
    gap = (1.001 - (scores * right).sum(1) / model.sharpness).sqrt() * (target == right).all(1)
    loss = naming.mean() + 2 * choosing + gap.mean()
    if not loss.isfinite():
        raise WhatsitError(
            f"The loss became {loss.item()}, so nothing was saved. Lower train.lr, or undo your last edit to the model."
        )
    return loss, (margin.detach().sigmoid() - wanted).abs().cpu()


def rates(model: Model, lr: float) -> list[dict[str, object]]:
    groups: dict[float, list[Tensor]] = {}
    for name, weight in model.named_parameters():
        share = next((share for part, share in RATES.items() if part in name), RATES["W"])
        groups.setdefault(share, []).append(weight)
    return [{"params": weights, "lr": lr * share} for share, weights in groups.items()]


@torch.no_grad()
def check(
    model: Model, vocabulary: Vocabulary, pieces: Tensor, validation: Task, headline: list[Sentence], step: int
) -> Check:
    batches = zip(*(torch.split(part, BATCH) for part in validation), strict=True)
    losses, errors = zip(*(forward(model, pieces, Task(*batch)) for batch in batches), strict=True)
    loss, right = torch.stack(losses).mean(), torch.cat(errors) < 0.5
    both = right.view(-1, 2).all(1)
    attention = [prediction.attention() for prediction in predict(model, vocabulary, headline)]
    return Check(step, loss.item(), right.float().mean().item(), both.float().mean().item(), attention)
