"""The one error for a user's mistake, and help with wording it."""

import difflib
from collections.abc import Iterable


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
