"""whatsit trains one self-attention layer to work out what "it" means, and shows the attention that does it."""

# Imports come late, as torch is slow to load and a mistake in a config need not wait for it.
import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

from whatsit.errors import WhatsitError

if TYPE_CHECKING:
    from whatsit.api import Resolver
    from whatsit.comparison import Comparison

__all__ = ["WhatsitError", "check", "compare", "load"]

Source = str | os.PathLike[str]


def load(source: Source = "default", *overrides: str | Sequence[str]) -> "Resolver":
    """The model of a config name, a config file or a run folder. Overrides look like "seed=1".

    A config with no run yet is trained first.
    """
    from whatsit.config import load_config, named_configs, split_overrides

    if not isinstance(source, str | os.PathLike):
        raise WhatsitError('load takes one config name, config file or run folder, such as "default".')
    name, items = os.fspath(source), strings(overrides, 'an override, such as "seed=1"')
    is_run = name not in named_configs() and (os.path.isdir(name) or Path(name).parent.name == "runs")  # noqa: PTH112
    wanted = Path(name) if is_run else load_config(name, items)
    from whatsit.api import open_model

    return open_model(wanted, split_overrides(items))


def compare(
    configs: Source | Sequence[Source] = (), *overrides: str | Sequence[str], vary: str | Sequence[str] = ()
) -> "Comparison":
    """Configs side by side, each with every combination of the values in `vary`, such as "seed=0,1,2".

    What has no run yet is trained first. The result is a list with a dict for each run, which shows as a table.
    """
    from whatsit.grid import plan_grid

    grid = plan_grid(
        strings([configs], 'a config, such as "default"'),
        strings(overrides, 'an override, such as "seed=1"'),
        strings([vary], 'what to vary, such as "seed=0,1,2"'),
    )
    from whatsit.comparison import compare_grid

    return compare_grid(grid)


def check(attention: Callable[..., Any]) -> bool:
    """Whether attention(q, k, v, mask) -> (output, weights) is right. If not, it says what is wrong.

    q, k and v are (..., words, d_k). `mask` is true where attention is allowed, and broadcasts against the scores.
    """
    from whatsit.checker import find_mistakes
    from whatsit.report.progress import say

    mistakes = find_mistakes(attention)
    for line in mistakes or ["Right: the weights and the output are what they should be, with masks and in batches."]:
        say(line)
    return not mistakes


def strings(given: Sequence[Any], what: str) -> list[str]:
    """Each may be a string or a list of them."""
    flat = [item for each in given for item in (each if isinstance(each, list | tuple) else [each])]
    if not all(isinstance(item, str | os.PathLike) for item in flat):
        raise WhatsitError(f"Write {what}, as a string or a list of strings.")
    return [*map(os.fspath, flat)]
