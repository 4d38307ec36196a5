"""A folder that the first release's `whatsit init` made has that release's default.yaml and language.yaml."""

import json
import shutil
from pathlib import Path

from conftest import ROOT

import whatsit

SMALL = "data.pairs=400 data.eval_pairs=20 train.steps=80 train.checks=2 train.batch=64 report.figures=none"


def test_it_still_trains_evaluates_and_answers(cli):
    shutil.copytree(ROOT / "tests/fixtures/first-init", ".", dirs_exist_ok=True)
    assert cli("init").status == 0  # which must not mix its grammar into the old one
    assert Path("homework.ipynb").is_file()
    assert cli("train", "--set", SMALL).status == 0
    assert json.loads(cli("eval", "--set", SMALL, "--json").out)["splits"]["test"]["pair_accuracy"] > 0.8

    model = whatsit.load("default", SMALL)
    assert Path(model.run.config.data.language) == Path("data/english").resolve()
    results = model.resolve_all(
        [
            "The dog didn't make it to the lake because [it] was too lazy.",
            "The dog didn't make it to the lake because the _ one was too far.",
        ]
    )
    assert [result.answer for result in results] == ["dog", "lake"]
    assert whatsit.load("textbook", SMALL, "train.steps=2").run.config.model.window == 0
