"""Several runs side by side. What is missing is trained first, and each run is saved as soon as it is done."""

import json
import os
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from whatsit.api import open_model
from whatsit.errors import WhatsitError
from whatsit.grid import Cell
from whatsit.paths import write_bytes
from whatsit.report import compare_table
from whatsit.report.formats import FIGURE_SUFFIXES
from whatsit.report.progress import one_bar_for_all, say
from whatsit.runs.identity import identify
from whatsit.trial import Row, Trial, measure

if TYPE_CHECKING:
    from matplotlib.figure import Figure


class Comparison(list[Row]):
    """A dict for each run. It prints as a table, with the median and range over seeds."""

    def __init__(self, trials: Sequence[Trial]):
        super().__init__(trial.row for trial in trials)
        self.trials = trials

    def __repr__(self) -> str:
        return compare_table.as_text(self.trials)

    def _repr_html_(self) -> str:
        return compare_table.as_html(self.trials)

    def figure(self) -> "Figure":
        """The learning curves, under a layer that cannot flip beside one that does, if both are there."""
        from whatsit.report.compare_figure import compare_figure

        return compare_figure(self.trials)

    def save(self, path: str | os.PathLike[str]) -> Path:
        """The rows as .csv or .json, or the figure as .png, .svg or .pdf."""
        path = Path(path)
        suffix = path.suffix.lower()
        if suffix in FIGURE_SUFFIXES:
            from whatsit.report.canvas import save

            return save(self.figure(), path)
        if suffix not in (".csv", ".json"):
            raise WhatsitError(f"{path}: the name must end in .csv, .json, .png, .svg or .pdf.")
        write_bytes(path, compare_table.as_csv(self) if suffix == ".csv" else json.dumps(self, indent=1).encode())
        return path


def compare_grid(grid: Sequence[Cell]) -> Comparison:
    train_missing(grid)
    return Comparison([measure(cell, open_model(cell.named).headline()) for cell in grid])


def train_missing(grid: Sequence[Cell]) -> None:
    identities = [(cell.named, identify(cell.named)) for cell in grid]
    # By their hashes, as two configs may come to the same settings.
    missing = {
        identity.folder.name.rpartition("-")[2]: (named, identity)
        for named, identity in reversed(identities)
        if not identity.existing()
    }
    if not missing:
        return
    from whatsit.runs.create import create_run  # only now, as `datasets` is slow to import

    say(f"Training {len(missing)} of {len(grid)} runs. If you stop, those that are done are kept.", aside=True)
    steps = [named.config.train.steps for named, _ in reversed(missing.values())]
    with one_bar_for_all("Training", sum(steps), "step") as bar:
        for done, (named, identity) in enumerate(reversed(missing.values())):
            bar.set_description_str(f"Run {done + 1} of {len(missing)}", refresh=False)
            create_run(named, identity)
            bar.update(sum(steps[: done + 1]) - bar.n)  # train.stop_at may have ended it early
