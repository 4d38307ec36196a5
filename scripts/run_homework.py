"""Runs the homework notebook with its solutions in a real kernel, in a folder that `whatsit init` has just made."""

import argparse
import re
import subprocess
import sys
import tempfile
from pathlib import Path


def solve(cells, solutions):
    """Puts each block of the solutions in the place of the cell that starts with the same line."""
    blocks = {block.partition("\n")[0]: block for block in re.findall(r"```python\n(.*?)\n```", solutions, re.DOTALL)}
    exercises = {"".join(c["source"]).partition("\n")[0]: c for c in cells if c["cell_type"] == "code"}
    exercises = {line: cell for line, cell in exercises.items() if line.startswith("# Exercise")}
    if unmatched := blocks.keys() ^ exercises.keys():
        raise SystemExit(f"These are not in both the notebook and the solutions: {', '.join(sorted(unmatched))}")
    for line, cell in exercises.items():
        cell["source"] = blocks[line]


def run(folder):
    import nbclient
    import nbformat

    subprocess.run([sys.executable, "-m", "whatsit", "init", folder], check=True)
    notebook = nbformat.read(folder / "homework.ipynb", as_version=4)
    solve(notebook.cells, (folder / "homework-solutions.md").read_text("utf-8"))
    try:
        nbclient.execute(notebook, cwd=folder, timeout=1800, coalesce_streams=True)
    finally:
        nbformat.write(notebook, folder / "solved.ipynb")
    print("The notebook ran to its end, and passed its own checks.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, help="work here, and keep the runs and solved.ipynb")
    kept = parser.parse_args().folder
    with tempfile.TemporaryDirectory() as temporary:
        run(kept or Path(temporary))
