"""Folders that are either whole or absent: written aside, checksummed, then renamed into place."""

import errno
import hashlib
import json
import os
import re
import shutil
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Any
from uuid import uuid4

from whatsit.errors import WhatsitError

FORMAT = 2
MANIFEST = "run.json"
RETRAIN = "Restore it from a copy, or train again with `whatsit train`."


def checksum(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def write_folder(folder: Path, files: dict[str, bytes], facts: dict[str, Any]) -> Path | None:
    """Returns where an earlier, different folder of that name went. Nothing is ever deleted."""
    checksums = {name: checksum(content) for name, content in files.items()}
    manifest = json.dumps({"format": FORMAT, **facts, "files": checksums}, indent=1).encode()
    draft, aside = folder.with_name(f".draft-{uuid4().hex}"), None
    try:
        for name, content in {**files, MANIFEST: manifest}.items():
            (draft / name).parent.mkdir(parents=True, exist_ok=True)
            with (draft / name).open("wb") as file:
                file.write(content)
                file.flush()
                os.fsync(file.fileno())
        while not holds(folder, manifest) and not renamed(draft, folder):
            aside = next(path for n in count(1) if not (path := folder.with_name(f"{folder.name}.{n}")).exists())
            with suppress(FileNotFoundError):  # another process has just moved it
                renamed(folder, aside)
    except OSError as error:
        raise WhatsitError(
            f"{folder}: could not be saved ({error.strerror}). Earlier runs are whole. "
            "Free some space or work in another folder, and train again."
        ) from None
    finally:
        shutil.rmtree(draft, ignore_errors=True)
    return aside


def renamed(old: Path, new: Path) -> bool:
    """False if another process was there first."""
    try:
        old.rename(new)
    except OSError as error:
        if error.errno not in (errno.ENOTEMPTY, errno.EEXIST, errno.ENOTDIR):
            raise
        return False
    return True


def holds(folder: Path, manifest: bytes) -> bool:
    wanted = json.loads(manifest)
    try:
        return read_manifest(folder) == wanted and all(read(folder, name, wanted["files"]) for name in wanted["files"])
    except WhatsitError:
        return False


def read_manifest(folder: Path) -> dict[str, Any]:
    path = folder / MANIFEST
    try:
        manifest: dict[str, Any] = json.loads(path.read_bytes())
        if manifest["format"] > FORMAT:
            raise WhatsitError(
                f"{path}: has format {manifest['format']}, and this whatsit reads up to {FORMAT}. Upgrade whatsit."
            )
        if not all(re.fullmatch(r"(splits/)?\w+\.\w+", name) for name in manifest["files"].keys()):  # noqa: SIM118
            raise KeyError  # a name that could lead out of the folder
        missing = [name for name in manifest["files"] if not (folder / name).is_file()]
    except OSError as error:
        raise WhatsitError(f"{path}: cannot be read ({error.strerror}). Is that a run folder? {RETRAIN}") from None
    except (json.JSONDecodeError, UnicodeDecodeError, RecursionError, KeyError, TypeError, AttributeError):
        raise WhatsitError(f"{path}: is damaged. {RETRAIN}") from None
    if missing:
        raise WhatsitError(f"{folder / missing[0]}: is missing. {RETRAIN}")
    return manifest


def read(folder: Path, name: str, checksums: dict[str, str]) -> bytes:
    try:
        content = (folder / name).read_bytes()
    except OSError as error:
        raise WhatsitError(f"{folder / name}: cannot be read ({error.strerror}). {RETRAIN}") from None
    if checksum(content) != checksums.get(name):
        raise WhatsitError(f"{folder / name}: is cut short, edited or from another run. {RETRAIN}")
    return content
