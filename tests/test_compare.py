import csv
import json
import re
import shutil
from pathlib import Path
from statistics import median

import pytest
from conftest import QUICK
from rich.cells import cell_len

import whatsit
from whatsit.grid import plan_grid
from whatsit.runs import create

TOY = ["toy.yaml", "--set", QUICK]


def trained():
    return sorted(path.parent.name for path in Path("runs").glob("*/run.json"))


def test_each_row_is_what_its_own_run_gives(cli, toy):
    status, out, err = cli("compare", *TOY, "--vary", "seed=0,1 model.window=0,4", "--json", "--csv", "a.csv")
    rows = json.loads(out)
    assert (status, len(trained())) == (0, 4)
    assert [(row["seed"], row["model.window"]) for row in rows] == [(0, 0), (0, 4), (1, 0), (1, 4)]
    assert err.count("Training: 0 of") == err.count("Training: 0 of 48 steps") == 1
    model = whatsit.load("toy.yaml", QUICK, "seed=1 model.window=0")
    tired, narrow = model.headline()
    assert rows[2]["test_pair_accuracy"] == model.scores()["splits"]["test"]["pair_accuracy"]
    assert (rows[2]["first_weight"], rows[2]["second_weight"]) == (tired.attention[1], narrow.attention[5])
    assert rows[2]["parameters"] == (len(model.run.vocabulary.ids) + 129 + 4 * 16) * 16
    assert (rows[2]["flips"], rows[2]["seconds"]) == (False, model.run.seconds())
    with Path("a.csv").open(encoding="utf-8-sig", newline="") as file:
        assert [float(row["first_weight"]) for row in csv.DictReader(file)] == [row["first_weight"] for row in rows]


def test_seeds_share_a_row_with_their_median_and_range(cli, toy):
    more = "data.eval_pairs=200"  # enough for the seeds to differ
    comparison = whatsit.compare("toy.yaml", QUICK, more, vary="seed=0,1,2")
    scores = [100 * row["test_pair_accuracy"] for row in comparison]
    assert min(scores) < max(scores)
    status, out, err = cli("compare", *TOY, "--set", more, "--vary", "seed=0,1,2", "--figure", "a.svg")
    assert (status, err) == (0, "")
    assert re.search(rf"^toy +{median(scores):.0f} .* 0/3 .*\n +{min(scores):.0f}-{max(scores):.0f} ", out, re.M)
    assert max(map(cell_len, out.splitlines())) <= 80
    assert out.startswith(repr(comparison))
    assert f"<td>{median(scores):.0f} ({min(scores):.0f}-{max(scores):.0f})</td>" in comparison._repr_html_()
    assert "pairs right" in Path("a.svg").read_text("utf-8")


def test_an_interruption_keeps_the_finished_runs(cli, toy, monkeypatch):
    real, seeds = create.create_run, []

    def stopped_once(named, identity):
        seeds.append(named.config.seed)
        if len(seeds) == 2:
            raise KeyboardInterrupt
        return real(named, identity)

    monkeypatch.setattr(create, "create_run", stopped_once)
    assert (cli("compare", *TOY, "--vary", "seed=0,1").status, len(trained())) == (130, 1)
    assert cli("compare", *TOY, "--vary", "seed=0,1").status == 0
    assert seeds == [0, 1, 1]


def test_the_same_settings_train_once_and_names_stay_text(toy):
    shutil.copy("toy.yaml", "=<b>.yaml")
    comparison = whatsit.compare(["toy.yaml", Path("=<b>.yaml")], QUICK)
    assert (len(comparison), len(trained())) == (2, 1)
    assert "<td>=&lt;b&gt;</td>" in comparison._repr_html_()
    assert "\n'=<b>,'=<b>.yaml," in comparison.save("a.csv").read_text("utf-8")
    assert "Model: =<b> " in " ".join(text.get_text() for text in comparison.trials[1].headline.figure().axes[0].texts)
    assert json.loads(comparison.save("a.json").read_bytes()) == comparison


def test_the_grid():
    assert [cell.name for cell in plan_grid([], [], [])] == ["textbook", "multi-head", "default", "two-layer"]
    for name in ("a.csv", "b.csv"):
        Path(name).touch()
    grid = plan_grid(["default"], [], ["data.extra=[a.csv, b.csv], [] seed=3,3"])
    assert [(len(cell.named.config.data.extra), cell.named.config.seed) for cell in grid] == [(2, 3), (0, 3)]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["compare", "--vary", "seed=" + ",".join(map(str, range(16)))], "64 runs, over the limit of 60"),
        (["compare", "--vary", "seed"], "--vary seed: write it as key=a,b,c"),
        (["compare", "--vary", "seed=0", "--vary", "seed=1"], "varied twice"),
        (["compare", "default", "--vary", "model.heads=1,7"], "--vary model.heads=7"),
        (["compare", "default", "--vary", "sed=1,2"], 'Did you mean "seed"'),
        (["compare", "default", "nothing"], 'no config "nothing"'),
        (["compare", "--figure", "a.docx"], ".png, .svg or .pdf"),
        (["compare", "--csv", "default.yaml"], "must end in .csv"),
        (["eval", "--config", "textbook", "--config", "default"], "whatsit compare textbook default"),
    ],
)
def test_mistakes_are_refused_before_any_training(refused, arguments, message):
    assert message in refused(*arguments)
    assert not trained()
