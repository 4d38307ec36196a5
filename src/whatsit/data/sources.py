"""Reads all the files that decide a run's data, once. The run is named after these bytes and trained on them, so an
edit that is saved while it trains cannot slip in under the wrong name."""

from pathlib import Path
from typing import NamedTuple

from whatsit import yamlfile
from whatsit.config import DataConfig
from whatsit.data.hub import hub_name
from whatsit.grammar.read import grammar_files
from whatsit.paths import File, read_file

YARDSTICK = ("typed", "free", "pronouns")  # reported, and never tuned on
TUNING = tuple(f"{name}_tuning" for name in YARDSTICK)  # help to choose the threshold for "unsure"
WRITTEN = "written"  # trained on


class DataFiles(NamedTuple):
    language: File
    grammar: list[File]
    sentences: dict[str, File]  # those of the language's folder, by name
    extra: list[File | str]  # a text is a name on the hub


def read_data_files(config: DataConfig) -> DataFiles:
    folder = Path(config.language)
    paths = {name: folder / f"{name}.jsonl" for name in (*YARDSTICK, *TUNING, WRITTEN)}
    return DataFiles(
        read_file(folder / "language.yaml", yamlfile.MAX_BYTES),
        [read_file(path, yamlfile.MAX_BYTES) for path in grammar_files(folder)],
        {name: read_file(path) for name, path in paths.items() if path.exists()},
        [source if hub_name(source) else read_file(Path(source)) for source in config.extra],
    )
