"""The runs that `compare` is asked for: each config with each combination of the varied values."""

import re
from collections.abc import Sequence
from itertools import product
from math import prod
from pathlib import Path
from typing import Any, NamedTuple

from whatsit.config import NamedConfig, load_config, split_overrides
from whatsit.errors import WhatsitError

USUAL = ("textbook", "multi-head", "default", "two-layer")
MAX_RUNS = 60
SEEDS = ("seed", "data.seed")
VALUE = re.compile(r"""(?:\[[^\]]*\]|"[^"]*"|'[^']*'|[^,])+""")  # a comma in brackets or quotes parts nothing


class Cell(NamedTuple):
    name: str  # of its row in the table, which runs share if only their seeds differ
    named: NamedConfig
    varied: dict[str, Any]  # key -> its value in this run


def plan_grid(configs: Sequence[str], overrides: Sequence[str], vary: Sequence[str]) -> list[Cell]:
    """Every config is read here, so a mistake in the last one is found before the first is trained."""
    sources, choices = [*dict.fromkeys(configs or USUAL)], parse_vary(vary)
    if (count := len(sources) * prod(map(len, choices.values()))) > MAX_RUNS:
        raise WhatsitError(
            f"That would be {count:,} runs, over the limit of {MAX_RUNS}. Compare fewer configs or values at once."
        )
    stems = [Path(source).stem for source in sources]
    cells = []
    for (source, stem), *items in product(zip(sources, stems, strict=True), *choices.values()):
        named = load_varied(source, overrides, [*map(str, items)])
        shown = [str(item) for key, item in zip(choices, items, strict=True) if key not in SEEDS]
        name = " ".join([stem if stems.count(stem) == 1 else source, *shown])
        cells.append(Cell(name, named, {key: value_of(named, key) for key in choices}))
    return cells


def parse_vary(vary: Sequence[str]) -> dict[str, list[str]]:
    """From "seed=0,1" to {"seed": ["seed=0", "seed=1"]}."""
    choices: dict[str, list[str]] = {}
    for item in split_overrides(vary):
        key, _, text = map(str.strip, item.partition("="))
        if not (values := [value for found in VALUE.findall(text) if (value := found.strip())]):
            raise WhatsitError(f"--vary {item}: write it as key=a,b,c, such as seed=0,1,2.")
        if key in choices:
            raise WhatsitError(f"--vary {item}: {key} is varied twice. Give all its values at once.")
        choices[key] = [f"{key}={value}" for value in dict.fromkeys(values)]
    return choices


def load_varied(source: str, overrides: Sequence[str], items: list[str]) -> NamedConfig:
    try:
        return load_config(source, [*overrides, *items])
    except WhatsitError as error:
        message = str(error)
        for item in items:
            message = message.replace(f"--set {item}", f"--vary {item}")
        raise WhatsitError(message) from None


def value_of(named: NamedConfig, dotted: str) -> Any:
    value: Any = named.config.model_dump()
    for key in dotted.split("."):
        value = value[key]
    return value
