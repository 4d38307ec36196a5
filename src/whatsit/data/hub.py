"""Names on the Hugging Face hub: hub:NAME, hub:NAME:SUBSET, and either with @REVISION."""

from typing import NamedTuple

PREFIX = "hub:"


class HubName(NamedTuple):
    name: str
    subset: str | None
    revision: str | None


def hub_name(source: str) -> HubName | None:
    """None for a path."""
    if not source.startswith(PREFIX):
        return None
    full, _, revision = source.removeprefix(PREFIX).partition("@")
    name, _, subset = full.partition(":")
    return HubName(name, subset or None, revision or None)
