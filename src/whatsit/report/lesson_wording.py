"""The lesson page's words: a language's lesson.yaml, filled up from the shipped one."""

from pathlib import Path
from zlib import crc32

from pydantic import Field

from whatsit import yamlfile
from whatsit.config import Share
from whatsit.paths import bundled
from whatsit.report.progress import say
from whatsit.yamlfile import Section

ENGLISH = bundled() / "data/english/lesson.yaml"
# Checksums of the texts that version 0.1 shipped and that have changed since. `init` copied them into users' folders.
OUTDATED = """
    0b7eb5fb 10282a5c 1c5ed777 1e67a94b 23e94df8 266adb49 33753607 3ea90ace 43e521c1 462c207c 5039ba5b
    5ad7f661 5ef178c8 62bf1678 6eeba848 711d3f8c 72e44bd0 76b4dee5 83e2221d 87444177 8d913a91 90eb971d
    9a824d84 a290a386 a79e5435 b1e30ef2 b9059e61 bccbd6f1 ddacf5f2 e005a8bb fa2ecebe
"""


class PublishedScore(Section):
    pairs: int = Field(ge=1)
    pair_accuracy: Share
    attention_pair_accuracy: Share | None = None


class Wording(Section):
    code: str
    cues: list[str]
    example: str
    swaps: list[str]
    human: PublishedScore | None = None
    text: dict[str, str]


def read_wording(path: Path) -> Wording:
    """A text that someone wrote is kept. One that is missing, or an outdated copy of ours, is the shipped one."""
    own, english = read(path), read(ENGLISH)
    shipped = [read(file) for file in sorted(bundled().glob("data/*/lesson.yaml"))]
    same_language = next((each for each in shipped if each.code.split("-")[0] == own.code.split("-")[0]), None)
    base = english.text | (same_language.text if same_language else {})
    written = {key: text for key, text in own.text.items() if f"{crc32(text.encode()):08x}" not in OUTDATED}

    if not same_language and (missing := [key for key in base if key not in written]):
        say(f"{path}: lacks these texts, so they are in English: {', '.join(missing)}. See {ENGLISH}.", aside=True)
    if unused := [key for key in written if key not in base]:
        say(f"{path}: the page has no place for these texts: {', '.join(unused)}. See {ENGLISH}.", aside=True)
    return own.model_copy(update={"text": base | written, "human": english.human})


def read(path: Path) -> Wording:
    return yamlfile.validate(Wording, yamlfile.read(path), str(path))
