"""The one error for a user's mistake, and help with wording it."""

import difflib
import re
from collections.abc import Iterable

CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


class WhatsitError(ValueError):
    """A mistake that the user can mend. The message says where it is and how."""


def suggest(word: str, choices: Iterable[str]) -> str:
    """The remedy for a name that does not exist."""
    names = sorted(choices)
    if nearest := difflib.get_close_matches(word.lower(), names, n=1):
        return f'Did you mean "{nearest[0]}"?'
    return f"Choose from: {', '.join(names)}."


def quoted(text: str) -> str:
    """Enough of a user's text to recognise it in a message."""
    return f'"{text}"' if len(text) <= 90 else f'"{text[:87]}..."'


def printable(text: str) -> str:
    """Shows control characters, such as terminal escapes, in place of letting them act."""
    return CONTROL.sub(lambda match: " " if match[0].isspace() else ascii(match[0])[1:-1], text)
