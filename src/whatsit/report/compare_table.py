"""The table of `compare`: for the terminal, a notebook and a spreadsheet."""

import csv
import io
from collections.abc import Callable, Sequence
from html import escape
from statistics import median

from rich.console import Console
from rich.text import Text

from whatsit.errors import printable
from whatsit.report.captions import RIGHT_ANYWAY, is_textbook, ratios
from whatsit.report.terminal import console, shown, table
from whatsit.trial import Row, Trial, by_name

PERCENT, WEIGHT = (lambda value: f"{100 * value:.0f}"), "{:.2f}".format
COLUMNS: dict[str, tuple[str, Callable[[float], str]]] = {
    "test_pair_accuracy": ("test\n%", PERCENT),
    "new_nouns_pair_accuracy": ("new\nnouns\n%", PERCENT),
    "typed_pair_accuracy": ("typed\n%", PERCENT),
    "test_attention_pair_accuracy": ("atten-\ntion\n%", PERCENT),
    "first_weight": ("first\nweight", WEIGHT),
    "second_weight": ("second\nweight", WEIGHT),
    "flips": ("flips", str),
    "parameters": ("para-\nmeters", "{:,.0f}".format),
    "seconds": ("time\ns", "{:.0f}".format),
}
KEY = (
    "%: pairs with both twins right, where a coin gets 25. Attention: the same for the attention, on test. "
    "Weights: on the right noun in each headline sentence; it flips if both are over 0.5."
)


def cell(trials: Sequence[Trial], key: str) -> tuple[str, str]:
    """The median over seeds, and the range if there is one."""
    values = [value for trial in trials if (value := trial.row.get(key)) is not None]
    if not values:
        return "-", ""
    if key == "flips":
        return (f"{sum(values)}/{len(values)}" if len(values) > 1 else "yes" if values[0] else "no"), ""
    middle, low, high = (COLUMNS[key][1](summary(values)) for summary in (median, min, max))
    return middle, "" if low == high else f"{low.removeprefix('0') if '.' in low else low}-{high.removeprefix('0')}"


def summary(trials: Sequence[Trial]) -> dict[str, list[tuple[str, str]]]:
    return {name: [cell(group, key) for key in COLUMNS] for name, group in by_name(trials).items()}


def contrast(trials: Sequence[Trial]) -> tuple[Trial, Trial] | None:
    """A textbook layer and a model that flips, the simplest of each, if there are both."""
    models = [(trial, trial.run.config.model) for trial in trials]
    models.sort(key=lambda each: (each[1].layers, each[1].heads))
    textbook = [trial for trial, model in models if is_textbook(model) and not model.causal]
    working = [trial for trial, _ in models if trial.row["flips"]]
    return (textbook[0], working[0]) if textbook and working else None


def notes(trials: Sequence[Trial]) -> list[str]:
    groups = by_name(trials)
    seeds = max(map(len, groups.values()))
    said = [KEY + f" Each figure is the median of {seeds} seeds, with their range." * (seeds > 1)]
    said += [f"{name}: {credit}" for name, group in groups.items() if (credit := group[0].run.credit())]
    if pair := contrast(trials):
        for trial in pair:
            first, second = ratios(trial.headline)
            said.append(f"{trial.row['name']}: {first} in one twin, and {second.rpartition('= ')[2]} in the other.")
        said.append(RIGHT_ANYWAY)
    return said


def show_comparison(trials: Sequence[Trial], out: Console | None = None) -> None:
    grid = table("config", *(heading for heading, _ in COLUMNS.values()))
    for column in grid.columns[1:]:
        column.no_wrap = True
    for name, cells in summary(trials).items():
        grid.add_row(Text(shown(name)), *(Text(f"{middle}\n{spread}".strip()) for middle, spread in cells))
    (out or console()).print(grid, Text("\n".join(["", *map(shown, notes(trials))])))


def as_text(trials: Sequence[Trial]) -> str:
    text = io.StringIO()
    show_comparison(trials, Console(file=text, color_system=None, force_jupyter=False))
    return text.getvalue().rstrip()


def headings() -> list[str]:
    return ["config", *(heading.replace("-\n", "").replace("\n", " ") for heading, _ in COLUMNS.values())]


def as_rows(trials: Sequence[Trial]) -> list[list[str]]:
    """With each range in brackets after its median."""
    return [
        [printable(name), *(f"{middle} ({spread})" if spread else middle for middle, spread in cells)]
        for name, cells in summary(trials).items()
    ]


def as_html(trials: Sequence[Trial]) -> str:
    def line(tag: str, cells: list[str]) -> str:
        return f"<tr>{''.join(f'<{tag}>{escape(text)}</{tag}>' for text in cells)}</tr>"

    body = "".join(line("td", row) for row in as_rows(trials))
    below = "".join(f"<p>{escape(printable(note))}</p>" for note in notes(trials))
    return f"<table><thead>{line('th', headings())}</thead><tbody>{body}</tbody></table>{below}"


def as_csv(rows: Sequence[Row]) -> bytes:
    """A line for each run. With the BOM, Excel reads it as UTF-8."""
    text = io.StringIO()
    writer = csv.DictWriter(text, [*dict.fromkeys(key for row in rows for key in row)])
    writer.writeheader()
    writer.writerows({key: spreadsheet_cell(value) for key, value in row.items()} for row in rows)
    return text.getvalue().encode("utf-8-sig")


def spreadsheet_cell(value: object) -> object:
    """A quote in front keeps a name from being run as a formula."""
    if not isinstance(value, str | list):
        return value
    text = printable(value if isinstance(value, str) else " ".join(value))
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
