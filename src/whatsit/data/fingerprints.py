"""Tells whether two sentences are the same but for case, spacing and punctuation."""

from collections.abc import Iterable
from hashlib import blake2b

import numpy as np
from numpy.typing import NDArray


class Letters(dict[int, int | None]):
    """A table for str.translate that keeps letters and digits. It is several times faster than a pattern."""

    def __missing__(self, code: int) -> int | None:
        return self.setdefault(code, code if chr(code).isalnum() else None)


LETTERS = Letters()


def fingerprint(text: str) -> bytes:
    return blake2b(text.translate(LETTERS).lower().encode(), digest_size=8).digest()


def as_numbers(fingerprints: Iterable[bytes]) -> NDArray[np.int64]:
    return np.frombuffer(b"".join(fingerprints), "<i8")
