"""whatsit trains one self-attention layer to work out what "it" means, and shows the attention that does it."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from whatsit.errors import WhatsitError

if TYPE_CHECKING:
    from whatsit.api import Resolver

__all__ = ["WhatsitError", "load"]


def load(source: str | os.PathLike[str] = "default", *overrides: str) -> "Resolver":
    """The model of a config name, a config file or a run folder. Overrides look like "seed=1".

    A config with no run yet is trained first.
    """
    from whatsit.config import load_config, named_configs, split_overrides

    name = os.fspath(source)
    is_run = name not in named_configs() and (os.path.isdir(name) or Path(name).parent.name == "runs")  # noqa: PTH112
    wanted = Path(name) if is_run else load_config(name, overrides)
    from whatsit.api import Resolver  # only now, as torch is slow to import
    from whatsit.runs.find import find_run

    return Resolver(find_run(wanted, split_overrides(overrides)))
