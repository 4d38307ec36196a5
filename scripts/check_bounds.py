"""Installs the oldest version of each dependency that pyproject.toml allows, and runs every command on a tiny model.

It ends with check_mps.py on the oldest torch.
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
import tomllib
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
SMALL = ["--set", "data.pairs=1000 data.eval_pairs=20 train.steps=20 train.checks=2 train.batch=64"]
WORKBOOK = """import openpyxl
book = openpyxl.Workbook()
book.active.append(["sentence", "option1", "option2", "answer"])
book.active.append(["The dog left the road because it was tired.", "dog", "road", 1])
book.save("mine.xlsx")"""
COMMANDS = [
    ["train", *SMALL],
    ["eval", *SMALL, "--full", "--data", "mine.xlsx"],
    ["ask", *SMALL, "--math", "--figure", "a.svg", "The dog left the road because it was tired."],
    ["ask", *SMALL, "--config", "chinese", "貓沒有過馬路，因為牠太累了。"],
    ["compare", "textbook", "two-layer", *SMALL],
    ["lesson", *SMALL],
]


def oldest_versions() -> dict[str, str]:
    """Such as {"rich": "rich==14"}. A dependency with no lower bound is a mistake."""
    oldest = {}
    for requirement in tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]:
        match = re.match(r"([\w.-]+)>=([\d.]+)", requirement) or sys.exit(f"{requirement} has no lower bound.")
        oldest[match[1]] = f"{match[1]}=={match[2]}"
    return oldest


def check(environment: Path, work: Path) -> None:
    python, oldest = environment / "bin/python", oldest_versions()
    variables = {name: value for name, value in os.environ.items() if name not in ("PYTHONPATH", "TORCH")}

    def run(*command: object, **more: str) -> None:
        if subprocess.run([*map(str, command)], cwd=work, env=variables | more, stdout=subprocess.DEVNULL).returncode:
            sys.exit(f"Failed with the oldest versions: {' '.join(map(str, command))}")

    if not python.exists():
        venv.create(environment, with_pip=True)
    run("sh", ROOT / "scripts/install_torch.sh", python, PINNED_TORCH=oldest["torch"])
    run(python, "-m", "pip", "install", "--quiet", "--no-compile", ROOT, *oldest.values())
    run(python, "-c", WORKBOOK)
    for command in COMMANDS:
        run(python, "-m", "whatsit", *command)
    run(python, ROOT / "scripts/check_mps.py")
    print("Works with", ", ".join(oldest.values()))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--env", type=Path, help="install into this environment, and keep it (a temporary one)")
    given = parser.parse_args().env
    with tempfile.TemporaryDirectory() as folder:
        check(given.absolute() if given else Path(folder, "venv"), Path(folder))
