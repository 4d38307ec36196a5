"""Which four models the lesson page shows for a config."""

from typing import Any

from whatsit import yamlfile
from whatsit.config import ModelConfig, NamedConfig, find_config, load_config, with_overrides

Settings = dict[str, Any]  # such as {"model.window": 0}
TUNED = {"textbook": "textbook", "two_layer": "two-layer"}  # the models that train with settings of their own


def lesson_configs(named: NamedConfig) -> dict[str, NamedConfig]:
    """The chosen config is one of the four, and the others differ from it as the shipped configs differ.

    So for `default` they have the settings, and therefore the runs, of `textbook`, `multi-head` and `two-layer`.
    """
    default, chosen = load_config().config, kind_of(named.config.model)
    shapes: dict[str, Settings] = {
        "windowed": {"model.layers": 1, "model.window": default.model.window or 8, "model.heads": default.model.heads},
        "textbook": {"model.layers": 1, "model.window": 0, "model.heads": 1},
        "many_heads": {"model.layers": 1, "model.window": 0, "model.heads": 8},
        # Two layers are there to show "it" reading the cue, which comes later in the sentence.
        "two_layer": {"model.layers": 2, "model.window": 0, "model.heads": default.model.heads, "model.causal": False},
    }
    given = {override.partition("=")[0].strip() for override in named.overrides}  # these hold for all four
    untuned = {key: dotted(default.model_dump())[key] for key in tuning(chosen)}

    def other(kind: str) -> NamedConfig:
        changes = {key: value for key, value in (untuned | tuning(kind)).items() if key not in given}
        settings = with_fitting_heads(dotted(named.config.model_dump()) | changes | shapes[kind])
        changed = [*changes, *shapes[kind], "model.first_heads"]
        return with_overrides(named, [f"{key}={'null' if settings[key] is None else settings[key]}" for key in changed])

    return {kind: named if kind == chosen else other(kind) for kind in shapes}


def kind_of(model: ModelConfig) -> str:
    if model.layers == 2:
        return "two_layer"
    if model.window:
        return "windowed"
    return "many_heads" if model.heads > 1 else "textbook"


def tuning(kind: str) -> Settings:
    return dotted(yamlfile.read(find_config(TUNED[kind]))) if kind in TUNED else {}


def with_fitting_heads(settings: Settings) -> Settings:
    """Heads must divide the width, so a model may get fewer than it asks for."""
    width = int(settings["model.width"])
    return settings | {
        key: max(n for n in range(1, int(settings[key]) + 1) if width % n == 0)
        for key in ("model.heads", "model.first_heads")
    }


def dotted(tree: dict[Any, Any]) -> Settings:
    return {f"{part}.{key}": value for part in ("model", "train") for key, value in (tree.get(part) or {}).items()}
