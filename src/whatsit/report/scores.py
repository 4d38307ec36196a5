"""The report that `whatsit eval` prints."""

from collections.abc import Sequence
from math import ceil, floor

from rich.columns import Columns

from whatsit.answer import Answer
from whatsit.evaluate import Scores
from whatsit.report.captions import headline_why, why_no_flip
from whatsit.report.terminal import add_row, console, show_twins, shown, table, write
from whatsit.runs.run import Run


def show_report(run: Run, headline: Sequence[Answer], scores: Scores, full: bool) -> None:
    splits: dict[str, Scores] = scores["splits"]
    write(f"Run {run.folder.resolve().name}, overrides: {' '.join(scores['overrides']) or 'none'}", "bold")
    if credit := run.credit():
        write(credit)
    write()
    show_twins(headline)
    write()
    write(why_no_flip(run.config.model) or headline_why(headline))

    grid = table("split", "rows", "accuracy", "pair\naccuracy", "attention\npair accuracy", "weight on\nanswer")
    for name, split in splits.items():
        low, high = split["attention_on_answer_interval"]
        shares = (share(split, key) for key in ("accuracy", "pair_accuracy", "attention_pair_accuracy"))
        add_row(
            grid, name, str(split["sentences"]), *shares, f"{split['attention_on_answer']:.2f} ±{(high - low) / 2:.2f}"
        )
    section("Choosing between the two nouns, on unseen sentences (95% intervals)", grid)

    grid = table("split", "nearest noun:\naccuracy", "pair accuracy", "cue only:\naccuracy", "pair accuracy")
    for name, split in splits.items():
        rules = (split["baselines"][rule] for rule in ("nearest_noun", "cue_only"))
        add_row(grid, name, *(share(rule, key) for rule in rules for key in ("accuracy", "pair_accuracy")))
    section("Baselines. By chance, accuracy is 50% and pair accuracy 25%", grid)

    keys = ("accuracy", "pair_accuracy", "answered", "right_when_answered")
    grid = table("split", "accuracy", "pair accuracy", "answered", "right if so")
    for name, split in splits.items():
        add_row(grid, name, *(share(split["no_candidates"], key) for key in keys))
    section(f'With no candidates: a probability under {scores["threshold"]:.2f} is "unsure" and counts as wrong', grid)

    show_notes(scores)
    if full:
        show_heads(headline)
        show_details(splits)
    write()


def show_notes(scores: Scores) -> None:
    skipped = {f"{name} (training)": reasons for name, reasons in scores["skipped_in_training"].items()}
    skipped |= {name: split["skipped_lines"] for name, split in scores["splits"].items()}
    notes = [
        f"{name}: skipped {len(lines):,} row{'s' * (len(lines) > 1)}, first at line {lines[0]}: {reason}."
        for name, reasons in skipped.items()
        for reason, lines in reasons.items()
    ]
    for name, split in scores["splits"].items():
        if split["trained_on"]:
            notes.append(f"{name}: {split['trained_on']:,} of its rows were trained on, so its scores are too high.")
        if not split["pairs"]:
            notes.append(f"{name}: has no whole pairs, so no pair scores. A `pair` column joins twins.")
        elif alone := split["sentences"] - 2 * split["pairs"]:
            notes.append(f"{name}: pair scores leave out {alone:,} of its rows, which have no twin.")
    for note in ["", *notes] if notes else []:
        write(note, "yellow")


def show_heads(headline: Sequence[Answer]) -> None:
    for result in headline:
        for start in range(0, len(result.heads), 8):
            heads = result.heads[start : start + 8]
            grid = table("word", *(f"head {start + i + 1}" for i in range(len(heads))))
            for word, *weights in zip(result.words, *heads, strict=True):
                add_row(grid, word, *(f"{weight:.2f}" for weight in weights))
            section(f"Each head's row: {result.sentence}", grid)


def show_details(splits: dict[str, Scores]) -> None:
    for key, title in (("by_wording", "wording"), ("by_frame", "frame")):
        groups = sorted(splits["test"][key].items(), key=lambda group: group[1]["pair_accuracy"])
        cells = [shown(f"{share(group, 'pair_accuracy'):>15} of {group['pairs']:<3} {name}") for name, group in groups]
        section(
            f"Pair accuracy on test by {title}, worst first",
            Columns(cells, equal=True, column_first=True, padding=(0, 2)),
        )

    grid = table("split", "answer swaps")
    for name, split in splits.items():
        add_row(grid, name, share(split, "swap_changes_answer"))
    section("Does the attention cause the answer? Swap the two nouns' weights:", grid)

    grid = table("split", "sentence", "should be", "confidence", left=3)
    for name, split in splits.items():
        for mistake in split["mistakes"]:
            add_row(grid, name, mistake["sentence"], mistake["answer"], f"{mistake['confidence']:.2f}")
    section("The worst mistakes", grid)


def section(title: str, content: object) -> None:
    write()
    write(title, "bold")
    console().print(content)


def percent(value: float | None) -> str:
    return "-" if value is None else f"{value:.1%}"


def share(scores: Scores, key: str) -> str:
    if scores[key] is None:
        return "-"
    low, high = scores[f"{key}_interval"]
    return f"{percent(scores[key])} {f'({floor(low * 100)}-{ceil(high * 100)})':>8}"
