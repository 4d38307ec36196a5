"""Builds the lesson page: one HTML file that holds its text, its scripts and the models' weights."""

from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined, UndefinedError

from whatsit import yamlfile
from whatsit.config import NamedConfig
from whatsit.errors import WhatsitError
from whatsit.evaluate import score_split
from whatsit.report.lesson_models import export, lesson_configs
from whatsit.report.words import export_reader
from whatsit.runs.find import find_run
from whatsit.runs.run import Run
from whatsit.yamlfile import Section

MAX_BYTES = 5_000_000  # small enough to mail
SCORED = ("test", "new_nouns", "typed")


class Wording(Section):
    code: str
    cues: list[str]
    example: str
    swaps: list[str]
    text: dict[str, str]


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
    wording = yamlfile.validate(Wording, yamlfile.read(path), str(path))
    runs = find_runs(named)
    pages = Environment(
        loader=FileSystemLoader(Path(__file__).parent / "page"), autoescape=True, undefined=StrictUndefined
    )
    pages.policies["json.dumps_kwargs"] = {"ensure_ascii": False}  # escapes would double a dictionary's size
    try:
        page = pages.get_template("lesson.html").render(
            code=wording.code, t=wording.text, data=page_data(runs, wording), **page_scores(runs)
        )
    except UndefinedError as error:
        raise WhatsitError(f"{path}: a text is missing ({error}). Add it, as in data/english/lesson.yaml.") from None
    if len(content := page.encode()) > MAX_BYTES:
        raise WhatsitError(
            f"The page would be {len(content):,} bytes, over the limit of {MAX_BYTES:,}. Lower model.width."
        )
    return content


def find_runs(named: NamedConfig) -> dict[str, Run]:
    return {name: find_run(config) for name, config in lesson_configs(named).items()}


def page_data(runs: dict[str, Run], wording: Wording) -> dict[str, Any]:
    run = runs["windowed"]
    reader, language = run.reader, run.info.language
    shown = [reader.read(f"{language.headline.sentences[0]} {cue}") for cue in wording.cues]
    return {
        "text": wording.text,
        "cues": wording.cues,
        "swaps": wording.swaps,
        "knownCues": [*run.cue_rule()],
        "example": wording.example,
        "headline": language.headline.model_dump(),
        "history": [check._asdict() for check in run.history()],
        "language": export_reader(reader),
        # The models for comparison only meet the headline, so they bring only its words.
        "models": {name: export(each, None if each is run else shown) for name, each in runs.items()},
    }


def page_scores(runs: dict[str, Run]) -> dict[str, Any]:
    splits = runs["windowed"].splits(SCORED)
    scores = {name: score_split(runs["windowed"], split, full=name != "new_nouns") for name, split in splits.items()}
    rows = [("windowed", name, each) for name, each in scores.items()]
    rows += [(name, "test", score_split(runs[name], splits["test"])) for name in ("textbook", "many_heads")]
    return {
        "rows": rows,
        "heads": runs["many_heads"].config.model.heads,
        "swap": scores["test"]["swap_changes_answer"],
        "mistakes": scores.get("typed", scores["test"])["mistakes"][:3],
    }
