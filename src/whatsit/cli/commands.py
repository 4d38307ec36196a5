"""What each command does, but for `ask`."""

import argparse
import json
import os
import shlex
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from whatsit.errors import WhatsitError
from whatsit.paths import RUNS, check_size, copy_bundled
from whatsit.report.formats import figure_kind
from whatsit.report.progress import say

if TYPE_CHECKING:
    from whatsit.api import Resolver
    from whatsit.config import NamedConfig


def train(args: argparse.Namespace) -> None:
    wanted = chosen_config(args)
    from whatsit.runs.identity import identify

    identity = identify(wanted)
    from whatsit.runs.create import create_run

    last = create_run(wanted, identity)
    overrides = [f"--set {shlex.quote(item)}" for item in wanted.overrides]
    command = ["whatsit eval", *[f"--config {shlex.quote(wanted.source)}"] * (wanted.source != "default"), *overrides]
    if "MAKELEVEL" in os.environ:
        variables = {"CONFIG": wanted.source * (wanted.source != "default"), "SET": " ".join(wanted.overrides)}
        command = ["make eval", *(f"{name}={shlex.quote(value)}" for name, value in variables.items() if value)]
    say(f"Trained for {last.step:,} steps, to a validation pair accuracy of {last.pair_accuracy:.1%}.")
    if wanted.config.model.encoder:
        from whatsit.runs.run import open_run

        say(open_run(identity.folder).credit() or "")
    say(f"Saved in {identity.folder}")
    say(f"Next: {' '.join(command)}")


def evaluate(args: argparse.Namespace) -> None:
    for path in args.data:
        if not path.exists():
            raise WhatsitError(f"{path}: there is no such file. Check the path.")
        check_size(path.stat().st_size, str(path))
    model = chosen_model(args)
    from whatsit.report.figures import save_run_figures

    scores, headline = model.scores(*args.data, full=args.full), model.headline()
    if args.json:
        print(json.dumps(scores, indent=1), flush=True)
    else:
        from whatsit.report.scores import show_report

        show_report(model.run, headline, scores, args.full)
    with figures_optional():
        if paths := save_run_figures(headline):
            say(f"Figures: {', '.join(path.name for path in paths)} in {model.run.folder}", aside=args.json)


def compare(args: argparse.Namespace) -> None:
    if args.figure:
        figure_kind(args.figure)
    if args.csv and args.csv.suffix.lower() != ".csv":
        raise WhatsitError(f"{args.csv}: the table's name must end in .csv.")
    from whatsit.grid import plan_grid

    grid = plan_grid([*args.configs, *args.config], args.set, args.vary)
    from whatsit.comparison import compare_grid
    from whatsit.report.compare_table import show_comparison

    comparison = compare_grid(grid)
    if args.json:
        print(json.dumps(comparison, indent=1), flush=True)
    else:
        show_comparison(comparison.trials)
    if args.csv:
        say(f"Table: {comparison.save(args.csv)}", aside=args.json)
    if args.figure:
        say(f"Figure: {comparison.save(args.figure)}", aside=args.json)
    elif not args.json and (kind := grid[0].named.config.report.figures) != "none":
        with figures_optional():
            say(f"Figure: {comparison.save(RUNS / f'compare.{kind}')}")


@contextmanager
def figures_optional() -> Iterator[None]:
    try:
        yield
    except WhatsitError as error:  # the scores stand without them
        say(f"No figures: {error}", aside=True)


def lesson(args: argparse.Namespace) -> None:
    wanted = chosen_config(args)
    from whatsit.report.lesson import write_lesson

    name = Path(wanted.source).stem
    out = args.out or Path("lesson.html" if name == "default" else f"lesson-{name}.html")
    if out.suffix.lower() not in (".html", ".htm"):
        raise WhatsitError(f"{out}: the page's name must end in .html.")
    replacing = ", in place of the page that whatsit wrote before" if write_lesson(wanted, out) else ""
    say(f"Wrote {out}{replacing}. Open it in a browser, or mail it: it needs nothing else.")


def init(args: argparse.Namespace) -> None:
    copied, kept = copy_bundled(args.dir)
    say(f"Copied {copied} files into {args.dir.absolute()}: configs/, data/, and homework.ipynb with its solutions.")
    if kept:
        say(f"Left {kept} files as they were, since they, or another version of their language, already exist.")


def chosen_config(args: argparse.Namespace) -> "NamedConfig":
    from whatsit.config import load_config

    source, *more = args.config or ["default"]
    if more:
        raise WhatsitError(
            f"--config is given {len(args.config)} times, and this command takes one. "
            f"To see several side by side: whatsit compare {shlex.join(args.config)}"
        )
    return load_config(source, args.set)


def chosen_model(args: argparse.Namespace) -> "Resolver":
    from whatsit.config import split_overrides

    wanted = args.run or chosen_config(args)
    from whatsit.api import open_model

    return open_model(wanted, split_overrides(args.set))
