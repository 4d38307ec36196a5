"""Keeps hidden states on disk, a few hundred sentences to a file, so that an interrupted encoding loses little.

A file is named after all that decides it, and ends in a checksum. The cache only saves time, so no fault in it stops
a run. It holds numbers and no text.
"""

import hashlib
import inspect
import json
import os
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

import safetensors.torch
import torch
from torch import Tensor

from whatsit.context.encoder import Passage, hidden_states
from whatsit.encoder.files import EncoderFiles
from whatsit.encoder.frozen import load_encoder
from whatsit.errors import WhatsitError
from whatsit.paths import CACHE, write_bytes
from whatsit.report.progress import progress_bar

FOLDER = CACHE / "states"
SENTENCES = 256  # in a file
MAX_BYTES = 2_000_000_000  # past this, the files that were used longest ago go
SEAL = hashlib.sha256().digest_size
CODE = inspect.getsource(hidden_states)  # so that an edit to it never meets old states


def cached_states(files: EncoderFiles, layer: int, groups: Sequence[Sequence[Passage]]) -> dict[Passage, Tensor]:
    """Each passage's states (L, E), at half precision. No file spans two groups, so one can change alone."""
    parts = [group[start : start + SENTENCES] for group in groups for start in range(0, len(group), SENTENCES)]
    paths = [FOLDER / hashlib.sha256(json.dumps([files.version, layer, CODE, p]).encode()).hexdigest() for p in parts]
    states = {i: found for i, path in enumerate(paths) if (found := read(path)) is not None}
    if missing := [i for i in range(len(parts)) if i not in states]:
        encoder = load_encoder(files)
        with progress_bar("Encoding", sum(len(parts[i]) for i in missing), "sentence") as bar:
            for i in missing:
                states[i] = torch.cat(encoder.states(parts[i], [layer], rough=True), 1)[0].half()
                write(paths[i], states[i])
                bar.update(len(parts[i]))
    return {
        passage: own
        for i, part in enumerate(parts)
        for passage, own in zip(part, torch.split(states[i], [len(p.spans) for p in part]), strict=True)
    }


def read(path: Path) -> Tensor | None:
    try:
        content = path.read_bytes()
    except OSError:
        return None
    if hashlib.sha256(content[:-SEAL]).digest() != content[-SEAL:]:
        return None
    with suppress(OSError):
        os.utime(path)
    return safetensors.torch.load(content[:-SEAL])["states"]


def write(path: Path, states: Tensor) -> None:
    content = safetensors.torch.save({"states": states})
    with suppress(OSError, WhatsitError):  # a full disk, or another process that is tidying up too
        write_bytes(path, content + hashlib.sha256(content).digest())
        total = 0
        for old in sorted(FOLDER.iterdir(), key=os.path.getmtime, reverse=True):
            if (total := total + old.stat().st_size) > MAX_BYTES:
                old.unlink()
