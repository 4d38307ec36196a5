"""Plain lines and progress bars. It imports little, so that anything may say how it is getting on."""

import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from contextvars import ContextVar
from typing import TYPE_CHECKING, NoReturn

from whatsit.errors import printable

if TYPE_CHECKING:
    from tqdm import tqdm

LOG_EVERY = 15  # seconds between the lines of progress in a pipe or a log
SHARED_BAR: ContextVar["tqdm[NoReturn] | None"] = ContextVar("shared bar", default=None)


def say(text: str, aside: bool = False) -> None:
    print(printable(text), file=sys.stderr if aside else sys.stdout, flush=True)


class Lines:
    """Gives each state of a progress bar a line of its own."""

    def write(self, text: str) -> None:
        if text.strip():
            say(text.strip(), aside=True)

    def flush(self) -> None:
        pass


@contextmanager
def one_bar_for_all(title: str, total: int, unit: str) -> Iterator["tqdm[NoReturn]"]:
    """Meanwhile, whatever asks for a bar in that unit moves this one on."""
    with new_bar(title, total, unit) as bar:
        token = SHARED_BAR.set(bar)
        try:
            yield bar
        finally:
            SHARED_BAR.reset(token)


def progress_bar(title: str, total: int, unit: str) -> AbstractContextManager["tqdm[NoReturn]"]:
    shared = SHARED_BAR.get()
    return nullcontext(shared) if shared is not None and shared.unit == unit else new_bar(title, total, unit)


def new_bar(title: str, total: int, unit: str) -> "tqdm[NoReturn]":
    from tqdm import tqdm

    if sys.stderr.isatty() or "ipykernel" in sys.modules:
        return tqdm(total=total, desc=title, unit=unit, mininterval=0.5, leave=False)
    line = "{desc}: {n:,} of {total:,} {unit}s{postfix}"
    return tqdm(
        total=total,
        desc=title,
        unit=unit,
        leave=False,
        file=Lines(),
        bar_format=line,
        mininterval=LOG_EVERY,
        maxinterval=3600,
        miniters=max(1, total // 5),
    )
