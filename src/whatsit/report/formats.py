"""What a figure may be. It imports nothing slow, so a wrong name is refused at once."""

from pathlib import Path

from whatsit.errors import WhatsitError

FIGURE_SUFFIXES = (".png", ".svg", ".pdf")
MAX_PANELS = 12


def figure_kind(path: Path) -> str:
    if path.suffix.lower() not in FIGURE_SUFFIXES:
        raise WhatsitError(f"{path}: a figure's name must end in .png, .svg or .pdf.")
    return path.suffix[1:].lower()


def check_panels(count: int) -> None:
    if count > MAX_PANELS:
        raise WhatsitError(f"A figure holds up to {MAX_PANELS} sentences, not {count}. Draw fewer at once.")
