"""Where configs/ and data/ are, and reading a user's text file."""

from pathlib import Path

from whatsit.errors import WhatsitError

PACKAGE = Path(__file__).parent
RUNS = Path("runs")


def bundled() -> Path:
    """The folder with the shipped configs/ and data/: inside a wheel, or else the checkout."""
    return PACKAGE / "bundled" if (PACKAGE / "bundled").is_dir() else PACKAGE.parents[1]


def home(*near: Path) -> Path:
    """The first of these folders, or the current one, with configs and data of its own. Else the shipped."""
    for folder in (*near, Path()):
        if (folder / "configs/default.yaml").is_file() and any(folder.glob("data/*/language.yaml")):
            return folder
    return bundled()


def read_text(path: Path, max_bytes: int) -> str:
    try:
        with path.open("rb") as file:
            raw = file.read(max_bytes + 1)
    except OSError as error:
        raise WhatsitError(f"{path}: cannot be read ({error.strerror}). Check the path.") from None
    if len(raw) > max_bytes:
        raise WhatsitError(f"{path}: is over the limit of {max_bytes:,} bytes. Split it into smaller files.")
    return decode(raw, str(path))


def decode(raw: bytes, name: str) -> str:
    try:
        return raw.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise WhatsitError(
            f'{name}, line {line}: is not UTF-8 text. Save it as UTF-8 (in a spreadsheet, "CSV UTF-8").'
        ) from None
