"""Brings a run of format 1 into today's shape, in memory. Its folder is left as it is."""

from typing import Any

import torch
import torch.nn.functional as F
from torch import Tensor

# Format 1 had no such keys. These values say what its code did.
FORMAT_1_KEYS: dict[str, dict[str, Any]] = {
    "data": {"written_share": 0, "written_rows": None},
    "model": {"gates": 4, "layers": 1, "first_heads": 4, "scale": True, "positions": True, "causal": False}
    | {"encoder": None, "encoder_layer": None},
}


def migrate_config(config: dict[str, Any]) -> dict[str, Any]:
    return config | {section: keys | config[section] for section, keys in FORMAT_1_KEYS.items()}


def migrate_weights(old: dict[str, Tensor]) -> dict[str, Tensor]:
    """Format 1 multiplied by its matrices from the right, so each is transposed."""
    new = {f"layer.{name}.weight": old[f"layer.{name}"].T for name in ("Wq", "Wk", "Wv", "Wo")}
    new |= {"embed.weight": old["table"], "context.positions.weight": old["layer.position"]}
    if "project.weight" in old:
        new["embed.project.weight"] = old["project.weight"]
    else:  # the row for padding was never read
        new["embed.weight"] = F.pad(old["table"][1:], (0, 0, 1, 0))
    if "layer.Wg" in old:
        # Its Wq came before the gates, where W is now. So nothing is left for Wq to do.
        new["context.W.weight"] = new["layer.Wq.weight"]
        new["layer.Wq.weight"] = torch.eye(len(old["layer.Wq"]))
        new["context.Wf.weight"] = old["layer.Wf"].T
        new |= {f"context.Wg.{n}.weight": matrix.T for n, matrix in enumerate(old["layer.Wg"])}
        for name, letter in {"query": "a", "keys": "b", "gates": "g"}.items():
            new[f"context.near_{name}.weight"] = by_distance(old[f"layer.near_{letter}.weight"])
    return new


def by_distance(weight: Tensor) -> Tensor:
    """Format 1 blurred its window's weights over nearby distances, and gave the word itself a fixed weight of 1."""
    window = len(weight) // 2
    offsets = torch.arange(-window, window + 1)[:, None]
    inside = offsets[offsets != 0]
    blur = (torch.exp(-((offsets - inside) ** 2) / 4.5) + 0.5 * (offsets == inside)) * (offsets * inside > 0)
    return (offsets == 0) + F.normalize(blur, p=1, dim=1).to(weight) @ weight
