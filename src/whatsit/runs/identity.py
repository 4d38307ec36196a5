"""A run's name: its config's, plus a hash of all that decides training. So an edit never meets an old run.

Comments and layout decide nothing, so they are left out of the hash.
"""

import ast
import hashlib
import json
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from whatsit.config import VECTOR_FILES, NamedConfig
from whatsit.data.hub import hub_name
from whatsit.data.sources import DataFiles, read_data_files
from whatsit.encoder.files import folder_digest
from whatsit.errors import WhatsitError
from whatsit.paths import PACKAGE, RUNS, File, file_digest

DATA_SOURCE = ("data/*.py", "grammar/*.py", "text/*.py")
MODEL_SOURCE = (
    "model.py",
    "train.py",
    "assemble.py",
    "predict.py",
    "context/*.py",
    "encoder/*.py",
    "runs/create.py",
    "runs/threshold.py",
)


class Identity(NamedTuple):
    files: DataFiles  # as they were when the hashes were taken
    data_hash: str  # of all that decides the corpus
    folder: Path

    def existing(self) -> Path | None:
        """The run with this hash. The same settings may have been trained under another config's name."""
        twins = sorted(RUNS.glob(f"*-{self.folder.name.rpartition('-')[2]}"))
        return self.folder if self.folder in twins else next(iter(twins), None)


def identify(named: NamedConfig) -> Identity:
    if read_source() != IMPORTED:  # as in a notebook: the old code would train under the new code's name
        raise WhatsitError(f"{PACKAGE}: the source was edited after Python had read it. Restart Python.")
    files, settings = read_data_files(named.config.data), named.config.training()
    # Contents stand in for paths, so that the name is the same wherever the files are.
    corpus = {key: settings["data"][key] for key in ("seed", "pairs", "eval_pairs", "written_rows")} | {
        "language": [yaml_digest(file.content) for file in (files.language, *files.grammar)],
        "sentences": {name: digest(file.content) for name, file in files.sentences.items()},
        "extra": [digest(source.content) if isinstance(source, File) else source for source in files.extra],
        "source": source_digests(DATA_SOURCE),
    }
    settings["data"] |= corpus
    if (vectors := named.config.model.vectors) and not hub_name(vectors):
        settings["model"]["vectors"] = [file_digest(Path(vectors, name)) for name in VECTOR_FILES]
    if (encoder := named.config.model.encoder) and not hub_name(encoder):
        settings["model"]["encoder"] = folder_digest(Path(encoder))
    settings["source"] = source_digests(MODEL_SOURCE)
    corpus["names"] = [Path(source).name for source in named.config.data.extra]  # its notes name these
    return Identity(files, json_digest(corpus)[:16], RUNS / f"{Path(named.source).stem}-{json_digest(settings)[:8]}")


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def json_digest(content: Any) -> str:
    return digest(json.dumps(content, sort_keys=True).encode())


@cache
def yaml_digest(content: bytes) -> str:
    """Every command takes it, so this is libyaml's parser. The one that reads a grammar is far slower."""
    try:
        return json_digest(
            [
                (type(event).__name__, *(getattr(event, key, None) for key in ("value", "anchor", "implicit")))
                for event in yaml.parse(content, yaml.CBaseLoader)
            ]
        )
    except yaml.YAMLError:  # reading it for training will tell what is wrong, if anything is
        return digest(content)


@cache
def code_digest(content: bytes) -> str:
    try:
        tree = ast.parse(content)
    except SyntaxError as error:
        raise WhatsitError(f"{PACKAGE}: an edited file is not Python (line {error.lineno}: {error.msg}).") from None
    drop_docstrings(tree)
    return digest(ast.dump(tree).encode())


def drop_docstrings(node: ast.Module | ast.ClassDef | ast.FunctionDef) -> None:
    node.body = node.body[ast.get_docstring(node) is not None :]
    for child in node.body:
        if isinstance(child, ast.ClassDef | ast.FunctionDef):
            drop_docstrings(child)


def source_digests(patterns: tuple[str, ...]) -> list[str]:
    return [code_digest(content) for pattern in patterns for content in IMPORTED[pattern]]


def read_source() -> dict[str, list[bytes]]:
    return {p: [path.read_bytes() for path in sorted(PACKAGE.glob(p))] for p in (*DATA_SOURCE, *MODEL_SOURCE)}


IMPORTED = read_source()
