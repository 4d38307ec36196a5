"""A model's weights as the lesson page reads them."""

import base64
from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch import Tensor

from whatsit.predict import predict
from whatsit.runs.run import Run
from whatsit.text.sentence import Sentence

LARGE = 100_000  # numbers in one weight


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
