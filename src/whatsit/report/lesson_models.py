"""The four models of the lesson page: which runs they are, and their weights as the page reads them."""

import base64
from collections.abc import Sequence
from math import gcd
from typing import Any

import numpy as np
import torch
from torch import Tensor

from whatsit import yamlfile
from whatsit.config import NamedConfig, find_config, load_config, with_overrides
from whatsit.predict import predict
from whatsit.runs.run import Run
from whatsit.text.sentence import Sentence

LARGE = 100_000  # numbers in one weight
Settings = dict[str, Any]  # such as {"model.window": 0}


def lesson_configs(named: NamedConfig) -> dict[str, NamedConfig]:
    """The chosen config is one of the four, and the others differ from it as the shipped configs differ.

    So for `default` they have the settings, and therefore the runs, of `textbook`, `multi-head` and `two-layer`.
    """
    model, default = named.config.model, load_config().config
    given = {override.partition("=")[0].strip() for override in named.overrides}  # holds for all four
    defaults = dotted(default.model_dump())
    tuned, plain = (
        {key: value for key, value in dotted(yamlfile.read(find_config(name))).items() if key not in given}
        for name in ("two-layer", "textbook")
    )
    is_textbook = (model.layers, model.window, model.heads) == (1, 0, 1)
    not_textbook = {key: defaults[key] for key in plain if is_textbook}

    def changed(settings: Settings) -> NamedConfig:
        return with_overrides(named, [f"{key}={'null' if new is None else new}" for key, new in settings.items()])

    one = not_textbook | {key: defaults[key] for key in tuned if model.layers == 2} | {"model.layers": 1}
    # Two layers are there to show "it" reading the cue, which comes later in the sentence.
    two = {} if model.layers == 2 else not_textbook | tuned | {"model.causal": False}
    width = int(one.get("model.width", model.width))
    has_many = model.layers == 1 and not model.window and model.heads > 1
    many = model.heads if has_many else next(n for n in range(8, 0, -1) if width % n == 0)
    heads = gcd(width, default.model.heads if has_many else model.heads)
    two = {"model.heads": heads, "model.first_heads": model.first_heads} | two
    two |= {key: gcd(int(two.get("model.width", model.width)), int(two[key])) for key in two if key.endswith("heads")}
    return {
        "windowed": changed(one | {"model.window": model.window or default.model.window or 8, "model.heads": heads}),
        "textbook": changed({} if is_textbook else one | plain | {"model.window": 0, "model.heads": 1}),
        "many_heads": changed(one | {"model.window": 0, "model.heads": many}),
        "two_layer": changed(two | {"model.window": 0, "model.layers": 2}),
    }


def dotted(tree: dict[Any, Any]) -> Settings:
    return {f"{part}.{key}": value for part in ("model", "train") for key, value in (tree.get(part) or {}).items()}


def export(run: Run, only_for: Sequence[Sentence] | None = None) -> dict[str, Any]:
    """A model as answer.js reads it. Its table of words is most of the page, so it may bring only some sentences'."""
    language, vocabulary = run.info.language, run.vocabulary
    texts = [*language.headline.sentences, f"{language.headline.sentences[0]} zorps"]
    checked = [run.reader.read(text) for text in texts]
    forms = vocabulary.forms()
    ids = torch.unique(vocabulary.encode([*checked, *only_for])).tolist() if only_for else [*range(len(forms))]
    weights: dict[str, Tensor] = dict(run.model.named_parameters())
    weights = {name: weight[ids] if name == "embed.weight" else weight for name, weight in weights.items()}
    return {
        **run.config.model.model_dump(),
        "threshold": run.info.threshold,
        "words": [forms[i] for i in ids],
        "weights": {name: pack(weight) for name, weight in weights.items()},
        # What Python gives, for the page to check itself against.
        "checks": [
            {"text": text, "numbers": np.concatenate([*found.layers, found.probabilities], axis=None).tolist()}
            for text, found in zip(texts, predict(run.model, vocabulary, checked), strict=True)
        ],
    }


def pack(weight: Tensor) -> dict[str, Any]:
    """As whole numbers of a unit, which is far more exact than floats of that size. Only a large table needs to be
    squeezed into two bytes a number."""
    numbers = np.atleast_1d(weight.double().numpy())
    size = 2 if numbers.size > LARGE else 3
    unit = float(np.abs(numbers).max()) / (256**size // 2 - 1) or 1
    packed = (numbers.reshape(-1, 1) / unit).round().astype(">i4").view(np.uint8)[:, -size:].tobytes()
    return {"columns": numbers.shape[-1], "unit": unit, "size": size, "base64": base64.b64encode(packed).decode()}
