"""What `compare` measures of one run. Its tables and its figure are drawn from this."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from whatsit.answer import Answer, flips, noun_weights
from whatsit.evaluate import evaluate
from whatsit.grid import Cell
from whatsit.runs.history import HistoryEntry
from whatsit.runs.run import Run

Row = dict[str, Any]  # as `compare --json` prints it; docs/reference.md has the keys


class Trial(NamedTuple):
    row: Row
    history: list[HistoryEntry]
    headline: Sequence[Answer]
    run: Run


def measure(cell: Cell, headline: Sequence[Answer]) -> Trial:
    run = headline[0].origin.run
    splits, weights = evaluate(run)["splits"], noun_weights(run, [answer.attention for answer in headline])
    row = {
        "name": cell.name,
        "config": cell.named.source,
        "overrides": cell.named.overrides,
        "seed": run.config.seed,
        **cell.varied,
        "run": str(run.folder),
        **{f"{name}_pair_accuracy": scores["pair_accuracy"] for name, scores in splits.items()},
        "test_attention_pair_accuracy": splits["test"]["attention_pair_accuracy"],
        "first_weight": weights[0][0],
        "second_weight": weights[1][1],
        "flips": flips(weights),
        "parameters": run.parameters()["trained"],
        "seconds": run.seconds(),
    }
    return Trial(row, run.history(), headline, run)


def by_name(trials: Sequence[Trial]) -> dict[str, list[Trial]]:
    """Those that differ in their seeds alone."""
    groups: dict[str, list[Trial]] = {}
    for trial in trials:
        groups.setdefault(trial.row["name"], []).append(trial)
    return groups
