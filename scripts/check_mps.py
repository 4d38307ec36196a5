"""Checks without a Mac that the installed torch has an mps kernel for each operation of a training step.

It trains on the CPU, notes the operations, and looks them up in the list of kernels that torch is built from.
"""

import argparse
import sys
from collections.abc import Iterator
from contextlib import chdir
from itertools import islice
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

CONFIGS = ("default", "textbook", "multi-head", "two-layer")
SMALL = "data.pairs=1000 data.eval_pairs=20 train.steps=2 train.checks=1 train.batch=32"


def write_vectors() -> None:
    """Stand-ins for pretrained ones, so that nothing is downloaded."""
    import torch
    from safetensors.torch import save_file
    from tokenizers import Tokenizer, models

    Tokenizer(models.WordLevel({"any": 0}, unk_token="any")).save("tokenizer.json")
    save_file({"wte.weight": torch.randn(1, 8)}, "model.safetensors")


def operations_in_training() -> set[str]:
    from torch.utils._python_dispatch import TorchDispatchMode

    import whatsit
    from whatsit.train import train

    found = set()

    class Noting(TorchDispatchMode):
        def __torch_dispatch__(self, operation: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
            if operation.namespace == "aten":
                found.add(operation.name().removeprefix("aten::"))
            return operation(*args, **(kwargs or {}))

    def noted(model: Any, batches: Iterator[Any], config: Any) -> list[int]:
        drawn = [*islice(batches, config.steps)]  # on the CPU, whatever the device
        with Noting():
            return [*train(model, iter(drawn), config)]

    with TemporaryDirectory() as folder, chdir(folder), patch("whatsit.runs.create.train", noted):
        for config in CONFIGS:
            whatsit.load(config, SMALL)
        write_vectors()
        whatsit.load("word-vectors", SMALL, "model.vectors=.")
    return found


def lacking_on_mps(operations: set[str]) -> list[str]:
    import torchgen
    import yaml

    source = Path(torchgen.__file__).parent / "packaged/ATen/native/native_functions.yaml"
    entries = {entry["func"].partition("(")[0]: entry for entry in yaml.load(source.read_bytes(), yaml.CSafeLoader)}

    def has_kernel(name: str) -> bool:
        entry = entries[name]
        devices = " ".join(entry.get("dispatch", ()))
        if "MPS" in devices.replace(",", " ").split() or "Composite" in devices:  # a composite is made of others
            return True
        return has_kernel(entry["structured_delegate"]) if "structured_delegate" in entry else not devices

    return sorted(name for name in operations if not has_kernel(name))


if __name__ == "__main__":
    argparse.ArgumentParser(description=__doc__).parse_args()
    import torch

    torch.mps.is_available()  # which older versions lack
    operations = operations_in_training()
    if lacking := lacking_on_mps(operations):
        sys.exit(f"torch {torch.__version__} has no mps kernel for: {', '.join(lacking)}")
    print(f"torch {torch.__version__} has mps kernels for all {len(operations)} operations.")
