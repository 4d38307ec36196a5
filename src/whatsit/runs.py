"""What a run folder holds, and opening one. It has only JSON and safetensors: nothing in it is executed."""

import json
import os
from collections.abc import Iterable, Sequence
from hashlib import blake2b
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import safetensors.numpy
import safetensors.torch
import torch
from numpy.typing import NDArray
from tokenizers import Tokenizer
from torch import Tensor

from whatsit import store, yamlfile
from whatsit.config import Config, ModelConfig, apply_overrides, build_config, map_paths
from whatsit.data.files import Row, Split, json_records, read_records
from whatsit.data.language import Language
from whatsit.data.sentences import Reader
from whatsit.data.vocabulary import Vocabulary
from whatsit.errors import WhatsitError
from whatsit.model import Model
from whatsit.yamlfile import Section


class Check(NamedTuple):
    """Training at one step. The loss and scores are the validation split's."""

    step: int
    loss: float
    accuracy: float
    pair_accuracy: float
    headline: list[list[float]]  # the attention of "it" in each headline sentence


class Facts(Section):
    overrides: list[str]
    language: Language
    threshold: float  # under this probability, the answer is "unsure"
    skipped: dict[str, dict[str, list[int]]]  # source of extra data -> reason -> lines


class Trained(NamedTuple):
    """All that goes into a run folder."""

    config: Config
    facts: Facts
    model: Model
    tokenizer: Tokenizer
    pretrained: Tokenizer | None
    splits: dict[str, list[Row]]
    history: list[Check]
    cue_rule: dict[str, bool]  # cue -> whether it mostly meant the earlier noun in training
    fingerprints: list[str]  # of the training sentences


class Run(NamedTuple):
    folder: Path
    files: dict[str, str]  # name -> checksum
    config: Config
    facts: Facts
    reader: Reader
    vocabulary: Vocabulary
    model: Model

    def read(self, name: str) -> bytes:
        return store.read(self.folder, name, self.files)

    def history(self) -> list[Check]:
        return [Check(**check) for check in json.loads(self.read("history.json"))]

    def cue_rule(self) -> dict[str, bool]:
        return dict(json.loads(self.read("cue_rule.json")))

    def splits(self, only: Sequence[str] = ()) -> dict[str, Split]:
        return {
            Path(name).stem: read_records(json_records(self.read(name).decode(), name), name, self.reader)
            for name in self.files
            if name.startswith("splits/") and (not only or Path(name).stem in only)
        }

    def trained_on(self, fingerprints: list[str]) -> list[bool]:
        trained = safetensors.numpy.load(self.read("trained.safetensors"))["hashes"]
        wanted = hashes(fingerprints)
        return list((trained[trained.searchsorted(wanted).clip(max=len(trained) - 1)] == wanted).tolist())


def hashes(fingerprints: Iterable[str]) -> NDArray[np.int64]:
    return np.frombuffer(b"".join([blake2b(text.encode(), digest_size=8).digest() for text in fingerprints]), "<i8")


def build_model(config: ModelConfig, table: Tensor) -> Model:
    return Model(table, config.vectors is not None, config.width, config.heads, config.window, config.sharpness)


def save_run(folder: Path, run: Trained) -> Path | None:
    def as_json(content: Any) -> bytes:
        return json.dumps(content, indent=1, ensure_ascii=False).encode()

    weights = {
        name: w.detach().cpu() if w.requires_grad else w.cpu().half() for name, w in run.model.named_parameters()
    }
    config = map_paths(run.config.model_dump(), lambda path: Path(os.path.relpath(path, folder)).as_posix())
    files = {
        "weights.safetensors": safetensors.torch.save(weights),
        "tokenizer.json": run.tokenizer.to_str().encode(),
        "config.json": json.dumps(config, indent=1).encode(),
        "history.json": as_json([check._asdict() for check in run.history]),
        "cue_rule.json": as_json(run.cue_rule),
        "trained.safetensors": safetensors.numpy.save({"hashes": np.sort(hashes(run.fingerprints))}),
    }
    if run.pretrained:
        files["pieces.json"] = run.pretrained.to_str().encode()
    for name, rows in run.splits.items():
        lines = (json.dumps(row._asdict(), ensure_ascii=False) + "\n" for row in rows)
        files[f"splits/{name}.jsonl"] = "".join(lines).encode()
    return store.write_folder(folder, files, run.facts.model_dump())


def open_run(folder: Path, overrides: Sequence[str] = ()) -> Run:
    manifest = store.read_manifest(folder)
    files = manifest.pop("files")
    del manifest["format"]
    facts = yamlfile.validate(Facts, manifest, str(folder / store.MANIFEST))

    def text(name: str) -> str:
        return store.read(folder, name, files).decode()

    tree = map_paths(json.loads(text("config.json")), lambda path: str((folder / path).resolve()))
    config = saved = build_config(tree, str(folder / "config.json"))
    for override in overrides:
        tree = apply_overrides(tree, [override])
        config = build_config(tree, str(folder / "config.json"))
        if config.training() != saved.training():
            raise WhatsitError(
                f"--set {override}: would have changed training, and {folder} is already trained. "
                "Use --config in place of --run."
            )

    weights = safetensors.torch.load(store.read(folder, "weights.safetensors", files))
    with torch.random.fork_rng(devices=[]):  # leave the caller's random numbers alone
        model = build_model(config.model, weights["table"].float())
    try:
        model.load_state_dict(weights)
    except RuntimeError:
        raise WhatsitError(
            f"{folder / 'weights.safetensors'}: does not fit model.py as it is now. Undo your edit, or train again."
        ) from None
    tokenizer = Tokenizer.from_str(text("tokenizer.json"))
    pretrained = Tokenizer.from_str(text("pieces.json")) if config.model.vectors else None
    reader, vocabulary = Reader(facts.language, tokenizer), Vocabulary(tokenizer, pretrained)
    return Run(folder, files, config, facts, reader, vocabulary, model.requires_grad_(False))
