"""Where configs/ and data/ are, and reading and writing users' files."""

import hashlib
import io
import os
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from whatsit.errors import WhatsitError

PACKAGE = Path(__file__).parent
RUNS = Path("runs")
CACHE = Path(".whatsit_cache")  # all that is in it can be made again
HOMEWORK = ("homework.ipynb", "homework-solutions.md")
MAX_BYTES = 64_000_000  # of sentences, in a file or on standard input


def bundled() -> Path:
    """The folder with the shipped configs/ and data/: inside a wheel, or else the checkout."""
    return PACKAGE / "bundled" if (PACKAGE / "bundled").is_dir() else PACKAGE.parents[1]


def home(*near: Path) -> Path:
    """The first of these folders, or the current one, with configs and data of its own. Else the shipped."""
    for folder in (*near, Path()):
        if (folder / "configs/default.yaml").is_file() and any(folder.glob("data/*/language.yaml")):
            return folder
    return bundled()


class File(NamedTuple):
    """A file as it was when it was read."""

    path: Path
    content: bytes

    def text(self) -> str:
        return decode(self.content, str(self.path))

    def lines(self) -> Iterator[str]:
        """With their ends. One at a time, as a whole text can take four times the room of its bytes."""
        self.text()  # refuses what is not UTF-8
        return io.TextIOWrapper(io.BytesIO(self.content), "utf-8-sig", newline="")


def read_file(path: Path, max_bytes: int = MAX_BYTES) -> File:
    try:
        check_size(path.stat().st_size, str(path), max_bytes)
        with path.open("rb") as file:
            content = file.read(max_bytes + 1)
    except OSError as error:
        raise WhatsitError(f"{path}: cannot be read ({error.strerror}). Check the path.") from None
    check_size(len(content), str(path), max_bytes)
    return File(path, content)


def file_digest(path: Path) -> str:
    try:
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError as error:
        raise WhatsitError(f"{path}: cannot be read ({error.strerror}). Check the path.") from None


def check_size(size: int, name: str, max_bytes: int = MAX_BYTES) -> None:
    if size > max_bytes:
        raise WhatsitError(f"{name}: is over the limit of {max_bytes:,} bytes. Split it into smaller files.")


def decode(raw: bytes, name: str) -> str:
    check_size(len(raw), name)
    try:
        return raw.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise WhatsitError(
            f'{name}, line {line}: is not UTF-8 text. Save it as UTF-8 (in a spreadsheet, "CSV UTF-8").'
        ) from None


def write_bytes(path: Path, content: bytes) -> None:
    """A write that fails leaves the old file as it was."""
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(content)
        draft.replace(path)
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        raise WhatsitError(f"{path}: cannot be written ({error.strerror}). Choose another place.") from None


def check_writable(folder: Path) -> None:
    """Only writing tells: rights say nothing of a read-only or full disk."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryFile(dir=folder, buffering=0) as probe:
            probe.write(b"\0")
    except OSError as error:
        cause = "it is not a folder" if isinstance(error, FileExistsError) else error.strerror
        raise WhatsitError(
            f"{folder.absolute()}: cannot be written ({cause}), so the run could not be saved. "
            "Mend that, or work in another folder."
        ) from None


def copy_bundled(folder: Path) -> tuple[int, int]:
    """How many of the shipped configs, data and homework files were copied, and how many were not."""
    files = [path for name in ("configs", "data") for path in (bundled() / name).rglob("*") if path.is_file()]
    files += [bundled() / name for name in HOMEWORK]
    wanted = {folder / path.relative_to(bundled()): path for path in files}
    # A language's files belong together: ours would clash with another release's, or with a rewritten language.
    theirs = [
        target.parent
        for target, path in wanted.items()
        if target.name == "language.yaml" and target.is_file() and target.read_bytes() != path.read_bytes()
    ]
    missing = [t for t in wanted if not os.path.lexists(t) and not any(map(t.is_relative_to, theirs))]
    for target in missing:
        write_bytes(target, wanted[target].read_bytes())
    return len(missing), len(wanted) - len(missing)
