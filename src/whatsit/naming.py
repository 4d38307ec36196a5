"""A run's name: its config's, plus a hash of all that decides training. So an edit never meets an old run."""

import hashlib
import json
from pathlib import Path

from whatsit.config import HUB, VECTOR_FILES, Recipe
from whatsit.data.grammar import grammar_files
from whatsit.errors import WhatsitError
from whatsit.paths import PACKAGE, RUNS

# Students edit these.
SOURCES = ("data/*.py", "model.py", "predict.py", "train.py", "pipeline.py")


def run_folder(recipe: Recipe) -> Path:
    settings = recipe.config.training()
    data, model = settings["data"], settings["model"]
    language = Path(data["language"])
    # Contents stand in for paths, so that the name is the same wherever the files are.
    data["language"] = digests(
        [*language.glob("language.yaml"), *language.glob("typed.jsonl"), *grammar_files(language)]
    )
    data["extra"] = [source if source.startswith(HUB) else digests([Path(source)]) for source in data["extra"]]
    if model["vectors"] and not model["vectors"].startswith(HUB):
        model["vectors"] = digests([Path(model["vectors"], name) for name in VECTOR_FILES])
    settings["source"] = source_digests()
    if settings["source"] != IMPORTED:  # as in a notebook: the old code would train under the new code's name
        raise WhatsitError(f"{PACKAGE}: the source was edited after Python had read it. Restart Python.")
    digest = hashlib.sha256(json.dumps(settings, sort_keys=True).encode()).hexdigest()
    return RUNS / f"{Path(recipe.source).stem}-{digest[:8]}"


def digests(paths: list[Path]) -> list[str]:
    found = []
    for path in paths:
        try:
            with path.open("rb") as file:
                found.append(hashlib.file_digest(file, "sha256").hexdigest())
        except OSError as error:
            raise WhatsitError(f"{path}: cannot be read ({error.strerror}). Check the path.") from None
    return found


def source_digests() -> list[str]:
    return digests([path for pattern in SOURCES for path in sorted(PACKAGE.glob(pattern))])


IMPORTED = source_digests()
