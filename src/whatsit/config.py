"""The settings: default.yaml, then a config that lists what differs, then overrides."""

import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import Field

from whatsit import yamlfile
from whatsit.data.hub import PREFIX, hub_name
from whatsit.errors import WhatsitError, quoted, suggest
from whatsit.paths import bundled, check_size, home
from whatsit.yamlfile import Section, Text

VECTOR_FILES = ("tokenizer.json", "model.safetensors")
DEFAULTS = "configs/default.yaml"
MAX_LOAD = 2**22
MAX_ENCODED = 20_000  # generated pairs: their hidden states take about 1 GB
Seed = Annotated[int, Field(ge=0, lt=2**32)]
Share = Annotated[float, Field(ge=0, le=1)]


class DataConfig(Section):
    language: str
    seed: Seed
    pairs: int = Field(ge=10, le=1_000_000)
    eval_pairs: int = Field(ge=10, le=20_000)
    written_share: Share
    written_rows: Annotated[int, Field(ge=1)] | None
    extra: list[str]
    extra_share: Share


class ModelConfig(Section):
    width: int = Field(ge=2, le=1024)
    heads: int = Field(ge=1, le=64)
    window: int = Field(ge=0, le=32)
    gates: int = Field(ge=0, le=8)
    layers: int = Field(ge=1, le=2)
    first_heads: int = Field(ge=1, le=64)
    scale: bool
    positions: bool
    causal: bool
    sharpness: float = Field(gt=0, le=100)
    vectors: str | None
    encoder: str | None
    encoder_layer: int | None = Field(ge=0)


class TrainConfig(Section):
    steps: int = Field(ge=1, le=1_000_000)
    lr: float = Field(gt=0)
    batch: int = Field(ge=1, le=2048)
    weight_decay: Share
    swap_nouns: Share
    hide_words: Share
    hide_cues: Share
    hide_extra: Share
    shuffle_labels: bool
    checks: int = Field(ge=1, le=1000)
    stop_at: Share | None
    device: Literal["cpu", "cuda", "mps"]


class ReportConfig(Section):
    mistakes: int = Field(ge=0, le=1000)
    figures: Literal["png", "svg", "pdf", "none"]


class Config(Section):
    seed: Seed
    data: DataConfig
    model: ModelConfig
    train: TrainConfig
    report: ReportConfig

    def training(self) -> dict[str, Any]:
        """The settings that decide what is learned."""
        return self.model_dump(exclude={"report": True, "train": {"device"}})


class NamedConfig(NamedTuple):
    """A config, with the name and overrides that the user asked for it by."""

    source: str
    overrides: list[str]
    config: Config


def load_config(source: str = "default", overrides: Sequence[str] = ()) -> NamedConfig:
    path = find_config(source)
    tree: dict[Any, Any] = {}
    near = [] if path.parent == bundled() / "configs" else [path.absolute().parent.parent]
    # The shipped defaults come first, as a folder that an earlier `init` made lacks the newer keys.
    for file in dict.fromkeys([bundled() / DEFAULTS, home(*near) / DEFAULTS, path]):
        tree = merge(tree, anchor_paths(yamlfile.read(file), file.parent))
    items = split_overrides(overrides)
    tree = apply_overrides(tree, items)
    config = build_config(tree, str(path))
    check_files(tree)
    return NamedConfig(source, items, config)


def with_overrides(named: NamedConfig, more: list[str]) -> NamedConfig:
    config = build_config(apply_overrides(named.config.model_dump(), more), named.source)
    return NamedConfig(named.source, named.overrides + more, config)


def with_encoder(config: Config, source: str | None) -> Config:
    return config.model_copy(update={"model": config.model.model_copy(update={"encoder": source})})


def check_files(tree: dict[Any, Any]) -> None:
    data, vectors = tree["data"], tree["model"]["vectors"]
    needs = [(data["language"], "language.yaml"), *((source, "") for source in data["extra"])]
    for path, inside in needs + [(vectors, name) for name in VECTOR_FILES if vectors is not None]:
        if not (hub_name(path) and path is not data["language"]) and not Path(path, inside).is_file():
            raise WhatsitError(
                f"{path.where}: there is no file {Path(path, inside)}. Check the path, which is relative to the "
                f"file that it is written in. A name on the Hugging Face hub starts with {PREFIX}"
            )
    for source in data["extra"]:
        check_size(0 if hub_name(source) else Path(source).stat().st_size, source)


def named_configs() -> dict[str, Path]:
    return {path.stem: path for folder in (bundled(), home()) for path in (folder / "configs").glob("*.yaml")}


def find_config(source: str) -> Path:
    named = named_configs()
    for path in (named.get(source), Path(source), named.get(source.removesuffix(".yaml"))):
        if path and os.path.isfile(path):  # noqa: PTH113 (pathlib raises on a name that is too long)
            return path
    nearest = suggest(source, named)
    raise WhatsitError(
        f"There is no config {quoted(source)}. Give a YAML file, or one of: {', '.join(sorted(named))}."
        + (f" {nearest}" if nearest.endswith("?") else "")
    )


def apply_overrides(tree: dict[Any, Any], overrides: Sequence[str]) -> dict[Any, Any]:
    for override in overrides:
        tree = merge(tree, anchor_paths(parse_override(override), Path()))
    return tree


def build_config(tree: dict[Any, Any], name: str) -> Config:
    config = yamlfile.validate(Config, tree, name)
    model = config.model

    def where(*keys: str) -> str:
        """Of these keys, the one that was set last."""
        return yamlfile.locate(tree, ("model", [key for key in tree["model"] if key in keys][-1]), name)

    if model.layers == 2 and model.window:
        raise WhatsitError(
            f"{where('layers', 'window')}: the first of two layers takes the place of the window. "
            "Set model.window to 0, or use the config two-layer."
        )
    if model.encoder and (model.vectors or model.causal):
        raise WhatsitError(
            f"{where('encoder', 'vectors', 'causal')}: an encoder has its own word vectors, and always reads later "
            "words. With model.encoder, leave model.vectors null and model.causal false."
        )
    if model.encoder and config.data.pairs > MAX_ENCODED:
        raise WhatsitError(
            f"{where('encoder')}: an encoder has to read every training sentence, so data.pairs can be "
            f"{MAX_ENCODED:,} at most. Lower it, or start from the config encoder."
        )
    for key, heads in {"heads": model.heads, "first_heads": model.first_heads if model.layers == 2 else 1}.items():
        if model.width % heads:
            raise WhatsitError(
                f"{where('width', key)}: {heads} heads do not divide a width of {model.width}. "
                f"Set model.width to a multiple of model.{key}, such as {max(1, model.width // heads) * heads}."
            )
        if (load := model.width * heads * max(config.train.batch, 512)) > MAX_LOAD:
            raise WhatsitError(
                f"{where('width', key)}: width times heads times batch is {load:,}, which "
                f"would need too much memory. Keep it under {MAX_LOAD:,}."
            )
    return config


def split_overrides(overrides: Sequence[str]) -> list[str]:
    """One string may hold several, as make's SET does. A space only splits before the next `key=`."""
    items = [item for text in overrides for item in re.split(r"""\s+(?=["']?[\w.]+=)""", text.strip()) if item]
    return [re.sub(r"""^(["'])(.*)\1$""", r"\2", item) for item in items]


def parse_override(override: str) -> dict[Any, Any]:
    where = f"--set {override}"
    dotted, equals, value = override.partition("=")
    if not equals:
        raise WhatsitError(f"{where}: write it as key=value, such as train.steps=500.")
    tree = yamlfile.parse(value, where, numbered=False)
    for key in reversed(dotted.strip().split(".")):
        tree = {Text.at(key, where): tree}
    return dict(tree)


def merge(base: dict[Any, Any], changes: dict[Any, Any]) -> dict[Any, Any]:
    """A changed key moves to the end, and takes along the place where it was changed."""
    merged = dict(base)
    for key, value in changes.items():
        old = merged.pop(key, None)
        section = isinstance(old, dict) and isinstance(value, dict | None)
        merged[key] = merge(old, value or {}) if section else value
    return merged


def anchor_paths(tree: dict[Any, Any], folder: Path) -> dict[Any, Any]:
    """Paths are relative to the file that they are written in."""

    def anchor(path: Text) -> Text:
        try:
            return Text.at(str((folder / Path(path).expanduser()).resolve()), path.where)
        except (RuntimeError, ValueError):
            raise WhatsitError(f"{path.where}: {quoted(path)} is not a path. Check its spelling.") from None

    return map_paths(tree, anchor)


def map_paths(tree: dict[Any, Any], change: Callable[[Any], str]) -> dict[Any, Any]:
    def one(value: Any) -> Any:
        return change(value) if isinstance(value, str) and not hub_name(value) else value

    for section, key in (("data", "language"), ("data", "extra"), ("model", "vectors"), ("model", "encoder")):
        values = tree.get(section)
        if isinstance(values, dict) and key in values:
            value = values[key]
            if key == "extra" and not isinstance(value, list):  # one file needs no brackets
                value = [value] if value else []
            values[key] = [*map(one, value)] if isinstance(value, list) else one(value)
    return tree
