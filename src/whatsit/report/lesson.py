"""Builds the lesson page: one HTML file that holds its text, its scripts and the models' weights."""

import os
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from whatsit.config import ModelConfig, NamedConfig
from whatsit.data.sources import YARDSTICK
from whatsit.errors import WhatsitError, quoted
from whatsit.evaluate import score_split
from whatsit.paths import read_file, write_bytes
from whatsit.report.lesson_configs import lesson_configs
from whatsit.report.lesson_weights import export
from whatsit.report.lesson_wording import Wording, read_wording
from whatsit.report.words import export_reader
from whatsit.runs.find import find_run
from whatsit.runs.run import Run
from whatsit.text.sentence import Sentence, spans

MAX_BYTES = 5_000_000  # small enough to mail
SCORED = {
    "windowed": ("test", "new_nouns", *YARDSTICK),
    "two_layer": ("test", "free"),
    "textbook": ("test",),
    "many_heads": ("test",),
}
# Every page that whatsit has written, in any version, holds all of these.
MARKS = (b'<section id="two-words">', b'<script id="data" type="application/json">', b"function makeReader(language)")


def write_lesson(named: NamedConfig, out: Path) -> bool:
    """Returns whether it replaced an earlier page."""
    check_replaceable(out)
    page = build_lesson(named)
    check_replaceable(out)  # again, as training takes minutes
    replaced = out.exists()
    write_bytes(out, page)
    return replaced


def check_replaceable(out: Path) -> None:
    content = read_file(out).content if out.is_file() and out.stat().st_size <= MAX_BYTES else b""
    if os.path.lexists(out) and not all(mark in content for mark in MARKS):
        raise WhatsitError(
            f"{out}: is there already, and whatsit did not write it. Move it, or name another with --out."
        )


def build_lesson(named: NamedConfig) -> bytes:
    if named.config.model.encoder:
        raise WhatsitError(
            "The lesson page runs its model in the browser, and a pretrained encoder is far too large to go into it. "
            "Use a config without model.encoder, such as default."
        )
    if named.config.model.vectors:
        raise WhatsitError(
            "The lesson page holds its model's whole table of word vectors, and a pretrained table is far over its "
            "5 MB. Use a config without model.vectors, such as default."
        )
    path = Path(named.config.data.language, "lesson.yaml")
    wording = read_wording(path)
    runs = find_runs(named)
    cued = cue_sentences(runs["windowed"], wording.cues, path)

    pages = Environment(
        loader=FileSystemLoader(Path(__file__).parent / "page"), autoescape=True, undefined=StrictUndefined
    )
    # Escapes would double a dictionary's size.
    pages.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    parts = page_scores(runs) | {
        "t": wording.text,
        "other": next((word for word in wording.swaps if word not in wording.example), ""),
        "switches": switches(named.config.model),
    }
    # The textbook layers only meet the cue menu's sentences. If room is short, so does the two-layer model.
    for whole in (["windowed", "two_layer"], ["windowed"]):
        models = {name: export(run, None if name in whole else [*cued.values()]) for name, run in runs.items()}
        data = page_data(runs["windowed"], wording, cued) | {"models": models}
        page = pages.get_template("lesson.html").render(parts, wording=wording, data=data, whole=whole).encode()
        if len(page) <= MAX_BYTES:
            return page
    raise WhatsitError(f"The page would be {len(page):,} bytes, over the limit of {MAX_BYTES:,}. Lower model.width.")


def find_runs(named: NamedConfig) -> dict[str, Run]:
    return {name: find_run(config) for name, config in lesson_configs(named).items()}


def cue_sentences(run: Run, cues: list[str], path: Path) -> dict[str, Sentence]:
    """The first headline sentence with each cue in place of its own."""
    first, second = map(run.reader.read, run.info.language.headline.sentences)
    place = next((i for i, form in enumerate(first.forms) if [form] != second.forms[i : i + 1]), 0)
    start, end = spans(first.text, first.words)[place]
    sentences = {}
    for cue in cues or [first.words[place]]:
        try:
            sentences[cue] = run.reader.read(first.text[:start] + cue + first.text[end:])
        except WhatsitError as error:
            raise WhatsitError(f"{path}: take {quoted(cue)} out of `cues`. With it, {error}") from None
    return sentences


def switches(model: ModelConfig) -> list[str]:
    """The settings under which the lesson's text does not hold."""
    changed = {
        "causal=true": model.causal,
        "scale=false": not model.scale,
        "positions=false": not model.positions,
        "gates=0": not model.gates,
    }
    return [f"model.{setting}" for setting, on in changed.items() if on]


def page_data(run: Run, wording: Wording, cued: dict[str, Sentence]) -> dict[str, Any]:
    """What the scripts read, besides the models."""
    return {
        "text": wording.text,
        "cues": [{"cue": cue, "text": sentence.text} for cue, sentence in cued.items()],
        "swaps": wording.swaps,
        "knownCues": [*run.cue_rule()],
        "headline": run.info.language.headline.model_dump(),
        "history": [entry._asdict() for entry in run.history()],
        "language": export_reader(run.reader),
    }


def page_scores(runs: dict[str, Run]) -> dict[str, Any]:
    splits = runs["windowed"].splits(SCORED["windowed"])
    in_full = {("windowed", "test"), ("windowed", "typed")}  # for the swap check and the mistakes
    scores = {
        model: {
            name: score_split(runs[model], splits[name], (model, name) in in_full) for name in names if name in splits
        }
        for model, names in SCORED.items()
    }
    main = scores["windowed"]
    return {
        "scores": scores,
        "swap": main["test"]["swap_changes_answer"],
        "mistakes": main.get("typed", main["test"])["mistakes"][:3],
    }
