"""Finds the run that a user means."""

from collections.abc import Sequence
from pathlib import Path

from whatsit.config import NamedConfig
from whatsit.report.progress import say
from whatsit.runs.identity import identify
from whatsit.runs.run import Run, open_run


def find_run(source: NamedConfig | Path, overrides: Sequence[str] = ()) -> Run:
    """A run folder as it is, or the run of a config as it is now, trained first if there is none."""
    if isinstance(source, Path):
        return open_run(source, overrides)
    identity = identify(source)
    if not (folder := identity.existing()):
        from whatsit.runs.create import create_run  # only now, as `datasets` is slow to import

        folder = identity.folder
        say(f"No run matches this config as it is now. Training {folder} first.", aside=True)
        create_run(source, identity)
    run = open_run(folder)
    return run._replace(config=source.config, info=run.info.model_copy(update={"overrides": source.overrides}))
