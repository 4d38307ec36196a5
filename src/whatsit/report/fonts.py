"""Finds fonts for a figure's text, so that no figure is written with empty boxes in it."""

import logging
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache

from matplotlib import font_manager, get_data_path

from whatsit.errors import WhatsitError, printable

# It would warn of each font that we look into and that has no face of just the usual weight.
logging.getLogger("matplotlib.font_manager").setLevel(logging.ERROR)

BUNDLED = "DejaVu Sans"
CJK = (
    "Noto Sans CJK",
    "Noto Sans SC",
    "Source Han Sans",
    "PingFang",
    "Hiragino Sans",
    "Microsoft YaHei",
    "WenQuanYi",
    "SimHei",
    "Heiti",
    "Droid Sans Fallback",
    "Arial Unicode",
)


@lru_cache(10_000)
def drawable(text: str) -> tuple[str, list[str]]:
    """The text as it can be drawn, and the fonts that between them have its characters.

    A symbol that no font has, such as an emoji, is written as its name. Letters cannot be, so they are an error.
    """
    text = printable(text)
    missing = {character for character in text if not character.isspace()}
    chosen = [BUNDLED]
    for name in installed():
        if found := {character for character in missing if has(name, character)}:
            chosen.append(name)
            missing -= found
        if not missing:
            break
    if letters := sorted(filter(str.isalpha, missing)):
        remedy = "Install a font that can, or leave those characters out."
        if any(unicodedata.name(letter, "").startswith("CJK") for letter in letters):
            remedy = "For Chinese, install Noto Sans CJK (on Debian or Ubuntu: apt install fonts-noto-cjk)."
        raise WhatsitError(f"no font here can draw {' '.join(letters[:8])}. {remedy}")
    names = {ord(symbol): f"[{unicodedata.name(symbol, f'u+{ord(symbol):x}').lower()}]" for symbol in missing}
    return text.translate(names), [*dict.fromkeys(chosen)]


def installed() -> Iterator[str]:
    def cjk() -> list[str]:
        names = {font.name for font in manager.ttflist if font.name.startswith(CJK)}
        return sorted(names, key=lambda name: (not name.endswith("SC"), name))

    manager = font_manager.fontManager
    yield BUNDLED
    yield from cjk()
    # matplotlib keeps its list of fonts from its first run, and misses any that were installed since.
    for path in set(font_manager.findSystemFonts()) - {font.fname for font in manager.ttflist}:
        with suppress(OSError, RuntimeError, ValueError):
            manager.addfont(path)
    yield from cjk()
    # Last, any other font of the system. Those that come with matplotlib include one that is all boxes.
    yield from sorted({font.name for font in manager.ttflist if not font.fname.startswith(get_data_path())})


@cache
def has(family: str, character: str) -> bool:
    path = font_manager.findfont(font_manager.FontProperties(family=[family]))
    return bool(font_manager.get_font(path).get_char_index(ord(character)))
