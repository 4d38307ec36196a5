"""What a run folder holds, and opening one. It has only JSON and safetensors: nothing in it is executed."""

import json
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import safetensors.numpy
import safetensors.torch
import torch
from numpy.typing import NDArray
from tokenizers import Tokenizer

from whatsit import yamlfile
from whatsit.assemble import build_model
from whatsit.config import Config, apply_overrides, build_config, map_paths, with_encoder
from whatsit.data.files import Row, Split, json_records, read_records
from whatsit.data.fingerprints import as_numbers
from whatsit.encoder.files import find_encoder
from whatsit.encoder.vocabulary import EncoderVocabulary
from whatsit.errors import WhatsitError
from whatsit.model import Model
from whatsit.predict import predict
from whatsit.runs import storage
from whatsit.runs.history import HistoryEntry
from whatsit.runs.migration import migrate_config, migrate_weights
from whatsit.text.dictionary import dictionary_from_str
from whatsit.text.language import Language
from whatsit.text.sentence import Reader
from whatsit.text.tokenizer import Splitter
from whatsit.text.vocabulary import PieceVocabulary, Vocabulary
from whatsit.yamlfile import Section

SECONDS = "seconds.txt"  # has no checksum, as the same run takes another time whenever it is trained


class RunInfo(Section):
    """What run.json says of the run."""

    overrides: list[str]
    language: Language
    threshold: float  # under this probability, the answer is "unsure"
    skipped: dict[str, dict[str, list[int]]]  # source of extra data -> reason -> lines


class RunContents(NamedTuple):
    """All that goes into a run folder."""

    config: Config
    info: RunInfo
    model: Model
    splitter: Splitter
    pieces: Tokenizer | None  # of pretrained vectors
    splits: dict[str, list[Row]]
    history: list[HistoryEntry]
    cue_rule: dict[str, bool]  # cue -> whether it mostly meant the earlier noun in training
    fingerprints: NDArray[np.int64]  # of the training sentences


class Run(NamedTuple):
    folder: Path
    files: dict[str, str]  # name -> checksum
    config: Config
    info: RunInfo
    reader: Reader
    vocabulary: Vocabulary
    model: Model
    trained: int  # parameters

    def read(self, name: str) -> bytes:
        return storage.read(self.folder, name, self.files)

    def history(self) -> list[HistoryEntry]:
        return [HistoryEntry(**entry) for entry in json.loads(self.read("history.json"))]

    def seconds(self) -> float | None:
        """How long its training steps took, if that is known."""
        try:
            return float((self.folder / SECONDS).read_bytes())
        except (OSError, ValueError):
            return None

    def parameters(self) -> dict[str, int]:
        """How many were frozen, and how many trained."""
        frozen = sum(weight.numel() for weight in self.model.parameters()) - self.trained
        if isinstance(self.vocabulary, EncoderVocabulary):
            frozen = self.vocabulary.size
        return {"frozen": frozen, "trained": self.trained}

    def credit(self) -> str | None:
        """What every report of a run with an encoder has to say."""
        if not self.config.model.encoder:
            return None
        name, counts = Path(self.config.model.encoder.partition("@")[0]).name, self.parameters()
        return (
            f"A pretrained encoder, {name}, did most of the work: "
            f"{counts['frozen']:,} parameters are frozen, and {counts['trained']:,} trained."
        )

    def cue_rule(self) -> dict[str, bool]:
        return dict(json.loads(self.read("cue_rule.json")))

    def splits(self, only: Sequence[str] = ()) -> dict[str, Split]:
        return {
            Path(name).stem: read_records(json_records(self.read(name).decode(), name), name, self.reader)
            for name in self.files
            if name.startswith("splits/") and (not only or Path(name).stem in only)
        }

    def trained_on(self, fingerprints: list[bytes]) -> list[bool]:
        trained = safetensors.numpy.load(self.read("trained.safetensors"))["hashes"]
        wanted = as_numbers(fingerprints)
        return list((trained[trained.searchsorted(wanted).clip(max=len(trained) - 1)] == wanted).tolist())


def save_run(folder: Path, run: RunContents) -> Path | None:
    def as_json(content: Any) -> bytes:
        return json.dumps(content, indent=1, ensure_ascii=False).encode()

    weights = {
        name: w.detach().cpu() if w.requires_grad else w.cpu().half() for name, w in run.model.named_parameters()
    }
    config = map_paths(run.config.model_dump(), lambda path: relative(path, folder))
    files = {
        "weights.safetensors": safetensors.torch.save(weights),
        "tokenizer.json": run.splitter.tokenizer.to_str().encode(),
        "config.json": json.dumps(config, indent=1).encode(),
        "history.json": as_json([entry._asdict() for entry in run.history]),
        "cue_rule.json": as_json(run.cue_rule),
        "trained.safetensors": safetensors.numpy.save({"hashes": np.sort(run.fingerprints)}),
    }
    if run.splitter.dictionary:
        files["dictionary.json"] = run.splitter.dictionary.to_str().encode()
    if run.pieces:
        files["pieces.json"] = run.pieces.to_str().encode()
    for name, rows in run.splits.items():
        lines = (json.dumps(row._asdict(), ensure_ascii=False) + "\n" for row in rows)
        files[f"splits/{name}.jsonl"] = "".join(lines).encode()
    return storage.write_folder(folder, files, run.info.model_dump())


def relative(path: str, folder: Path) -> str:
    try:
        return Path(os.path.relpath(path, folder)).as_posix()
    except ValueError:  # on Windows, no relative path leads to another drive
        return Path(path).as_posix()


def open_run(folder: Path, overrides: Sequence[str] = ()) -> Run:
    manifest = storage.read_manifest(folder)
    files = manifest.pop("files")
    is_old = manifest.pop("format") == 1
    info = yamlfile.validate(RunInfo, manifest, str(folder / storage.MANIFEST))

    def text(name: str) -> str:
        return storage.read(folder, name, files).decode()

    tree = map_paths(json.loads(text("config.json")), lambda path: str((folder / path).resolve()))
    tree = migrate_config(tree) if is_old else tree
    config = saved = build_config(tree, str(folder / "config.json"))
    for override in overrides:
        tree = apply_overrides(tree, [override])
        config = build_config(tree, str(folder / "config.json"))
        if saved.model.encoder and config.model.encoder:  # it may have moved; check_code tells if it is another one
            saved = with_encoder(saved, config.model.encoder)
        if config.training() != saved.training():
            raise WhatsitError(
                f"--set {override}: would have changed training, and {folder} is already trained. "
                "Use --config in place of --run."
            )

    weights = safetensors.torch.load(storage.read(folder, "weights.safetensors", files))
    weights = migrate_weights(weights) if is_old else weights
    with torch.random.fork_rng(devices=[]):  # leave the caller's random numbers alone
        model = build_model(config.model, weights["embed.weight"].float()).float()
    try:
        model.load_state_dict(weights)
    except RuntimeError:
        raise WhatsitError(
            f"{folder / 'weights.safetensors'}: does not fit model.py as it is now. Undo your edit, or train again."
        ) from None
    tokenizer = Tokenizer.from_str(text("tokenizer.json"))
    vocabulary = Vocabulary(tokenizer)
    if config.model.vectors:
        vocabulary = PieceVocabulary(tokenizer, Tokenizer.from_str(text("pieces.json")))
    dictionary = dictionary_from_str(text("dictionary.json")) if info.language.dictionary else None
    reader = Reader(info.language, tokenizer, dictionary)
    if config.model.encoder:
        vocabulary = EncoderVocabulary(reader, find_encoder(config.model.encoder), config.model.encoder_layer)
        if vocabulary.width != weights["embed.weight"].shape[1]:
            raise WhatsitError(f"{folder}: was trained on another encoder. Give that one as model.encoder.")
    trained = sum(weight.numel() for weight in model.parameters() if weight.requires_grad)
    run = Run(folder, files, config, info, reader, vocabulary, model.requires_grad_(False), trained)
    check_code(run)
    return run


def check_code(run: Run) -> None:
    """An edit to the model can leave the weights fitting and still change every answer."""
    headline = run.info.language.headline
    now = predict(run.model, run.vocabulary, [run.reader.read(text, headline.answers) for text in headline.sentences])
    for prediction, recorded in zip(now, run.history()[-1].headline, strict=True):
        # In logarithms, since weights near 0 and 1 would hide a change. Another machine rounds a little differently.
        new, old = (np.log(np.clip(weights, 1e-20, 1)) for weights in (prediction.attention, recorded))
        if new.shape != old.shape or not np.allclose(new, old, rtol=0.002, atol=0.01):
            raise WhatsitError(
                f"{run.folder}: this code no longer gives the run's recorded attention. Undo your edit to the model, "
                "or use --config in place of --run, which trains the edited model."
                + " Or else model.encoder is not the one that it was trained on."
                * bool(run.config.model.encoder)
            )
