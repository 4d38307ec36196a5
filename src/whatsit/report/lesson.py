"""Builds the lesson page: one HTML file that holds its text, its scripts and the models' weights."""

import base64
import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined, UndefinedError
from torch import Tensor

from whatsit import yamlfile
from whatsit.config import NamedConfig, load_config, with_overrides
from whatsit.errors import WhatsitError
from whatsit.evaluate import score_split
from whatsit.model import GATE_WIDTH, Near
from whatsit.runs.find import find_run
from whatsit.runs.run import Run
from whatsit.text.language import other_languages
from whatsit.text.sentence import MAX_CHARACTERS
from whatsit.text.tokenizer import MAX_WORDS, PLACEHOLDERS, same_characters
from whatsit.yamlfile import Section

MAX_BYTES = 3_000_000  # small enough to mail
SCORED = ("test", "new_nouns", "typed")


class Wording(Section):
    code: str
    cues: list[str]
    example: str
    swaps: list[str]
    text: dict[str, str]


def build_lesson(named: NamedConfig) -> bytes:
    if named.config.model.vectors:
        raise WhatsitError(
            "The lesson page holds its model's whole table of word vectors, and a pretrained table is far over its "
            "3 MB. Use a config without model.vectors, such as default."
        )
    path = Path(named.config.data.language, "lesson.yaml")
    wording = yamlfile.validate(Wording, yamlfile.read(path), str(path))
    runs = find_runs(named)
    pages = Environment(
        loader=FileSystemLoader(Path(__file__).parent / "page"), autoescape=True, undefined=StrictUndefined
    )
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
    """The chosen config with a window, without one, and without one but with more heads."""
    model = named.config.model
    heads = next(n for n in (*range(8, 1, -1), 1) if model.width % n == 0)
    changes = {
        "windowed": [] if model.window else [f"model.window={load_config().config.model.window or 8}"],
        "textbook": ["model.window=0", "model.heads=1"],
        "many_heads": ["model.window=0", f"model.heads={heads}"],
    }
    return {name: find_run(with_overrides(named, more)) for name, more in changes.items()}


def page_data(runs: dict[str, Run], wording: Wording) -> dict[str, Any]:
    run = runs["windowed"]
    reader, language = run.reader, run.info.language
    shown = {form for text in (*language.headline.sentences, *wording.cues) for form in reader.forms_of(text)}
    return {
        "text": wording.text,
        "cues": wording.cues,
        "swaps": wording.swaps,
        "knownCues": [*run.cue_rule()],
        "example": wording.example,
        "headline": language.headline.model_dump(),
        "history": [check._asdict() for check in run.history()],
        "language": {
            "pronoun": language.pronoun,
            "same": same_characters(language),
            "words": json.loads(reader.tokenizer.to_str())["pre_tokenizer"]["pattern"]["Regex"],
            "marked": reader.marked.pattern,
            "blank": reader.blank.pattern,
            "maxWords": MAX_WORDS,
            "maxCharacters": MAX_CHARACTERS,
            "others": [
                other.model_dump(include={"name", "config", "pronoun", "spaces"}) for other in other_languages(language)
            ],
        },
        # The two models for comparison only meet the headline, so they bring only its words.
        "models": {name: export(each, each.vocabulary.ids if each is run else shown) for name, each in runs.items()},
    }


def export(run: Run, forms: Iterable[str]) -> dict[str, Any]:
    """A model as forward.js reads it: float32 weights in base64, and the table's rows in the order of `words`."""
    model, ids = run.model, run.vocabulary.ids
    words = [*PLACEHOLDERS, *sorted(set(forms).intersection(ids).difference(PLACEHOLDERS))]
    weights: dict[str, Tensor] = dict(model.layer.named_parameters(recurse=False))
    weights |= {name: part.by_distance() for name, part in model.layer.named_children() if isinstance(part, Near)}
    weights["table"] = model.table[[ids[word] for word in words]]
    return {
        **run.config.model.model_dump(),
        "threshold": run.info.threshold,
        "gateWidth": GATE_WIDTH,
        "words": words,
        "weights": {
            name: {"columns": w.shape[-1], "base64": base64.b64encode(w.numpy().astype("<f4").tobytes()).decode()}
            for name, w in weights.items()
        },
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
