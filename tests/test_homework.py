"""What needs no kernel. `make check-homework` runs the whole notebook in one."""

import json
import re
from pathlib import Path

import pytest
from conftest import ROOT

import whatsit


@pytest.fixture(autouse=True)
def scripts(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "scripts")


def code_cells(folder):
    cells = json.loads((folder / "homework.ipynb").read_bytes())["cells"]
    return [cell for cell in cells if cell["cell_type"] == "code"]


def test_init_copies_a_notebook_that_gives_nothing_away(cli):
    cli("init", "class")
    cells = code_cells(Path("class"))
    exercises = [source for cell in cells if (source := "".join(cell["source"])).startswith("# Exercise")]
    assert len(exercises) == 7
    assert all("..." in source for source in exercises)
    assert not any(cell["outputs"] for cell in cells)
    assert Path("class/homework-solutions.md").is_file()


def test_the_first_three_parts_fail_until_they_are_solved(default, monkeypatch):
    from run_homework import solve

    monkeypatch.setattr(whatsit, "load", lambda name: {"default": default}[name])
    blank, solved = code_cells(ROOT), code_cells(ROOT)
    solve(solved, (ROOT / "homework-solutions.md").read_text("utf-8"))
    names = {}
    exec("".join(blank[0]["source"]), names)
    for place in (1, 3, 5):
        check = "".join(blank[place + 1]["source"])
        exec("".join(blank[place]["source"]), names)
        with pytest.raises(AssertionError, match=r"Fill in|Not yet"):
            exec(check, names)
        exec(solved[place]["source"], names)
        exec(check, names)


def test_the_page_of_experiments_gives_the_commands_that_fill_it():
    from experiments import EXPERIMENTS, command

    page = (ROOT / "docs/experiments.md").read_text("utf-8")
    assert re.findall(r"```sh\n(.*)\n```\n\n<!-- (\w+) -->", page) == [(command(name), name) for name in EXPERIMENTS]
