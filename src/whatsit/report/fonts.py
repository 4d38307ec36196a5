"""Finds fonts for a figure's text, so that no figure is written with empty boxes in it."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache

from matplotlib import font_manager, get_data_path

from whatsit.errors import WhatsitError, printable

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


def families(texts: Iterable[str]) -> list[str]:
    """Font families that between them have every character."""
    missing = {character for text in texts for character in text if not character.isspace()}
    chosen = []
    for name in installed():
        if found := {character for character in missing if has(name, character)}:
            chosen.append(name)
            missing -= found
        if not missing:
            return list(dict.fromkeys([BUNDLED, *chosen]))
    raise WhatsitError(
        f"no font here can draw {printable(' '.join(sorted(missing)[:8]))}. For Chinese, install Noto Sans CJK "
        "(on Debian or Ubuntu: apt install fonts-noto-cjk). Otherwise leave those characters out."
    )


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
