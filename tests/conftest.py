import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest
from filelock import FileLock

import whatsit
from whatsit.cli import main

# Tests run side by side, a thread each. Training then also gives the same weights on any number of cores.
os.environ["OMP_NUM_THREADS"] = "1"

ROOT = Path(__file__).parents[1]
TIRED = "The animal didn't cross the street, because it was too tired."
NARROW = "The animal didn't cross the street, because it was too narrow."
QUICK = "data.pairs=400 data.eval_pairs=20 train.steps=12 train.checks=2 train.batch=32 model.width=16"
TOY_FRAMES = """\
frames:
  cross:
    passives: [cross]
    subject:
      nouns: [animal, dog, cat, horse, (okapi)]
      too: [tired, slow]
      enough: [brave]
    object:
      nouns: [street, road, river, (fjord)]
      too: [wide, narrow]
      enough: [safe]
"""


class Ended(NamedTuple):
    status: int
    out: str
    err: str


def process(*args, stdin=b"", **environment):
    """whatsit as a process of its own."""
    command = [sys.executable, "-m", "whatsit", *map(str, args)]
    return subprocess.run(command, input=stdin, capture_output=True, env=os.environ | environment, check=False)


@pytest.fixture
def cli(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.delenv("MAKELEVEL", raising=False)

    def run(*args):
        capsys.readouterr()
        return Ended(main([str(arg) for arg in args]), *capsys.readouterr())

    return run


@pytest.fixture
def refused(cli):
    """Runs a command that must fail as a user's mistake, and gives the message."""

    def run(*args):
        status, out, err = cli(*args)
        assert (status, out, err.count("error: ")) == (2, "", 1), err
        return err

    return run


@pytest.fixture(autouse=True)
def in_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def toy(tmp_path):
    """A config with a grammar of one frame, which trains in a blink. Its frames are in toy/grammar/mine.yaml."""
    left_out = shutil.ignore_patterns("frames", "kinds", "nouns.yaml", "traits.yaml", "*.jsonl")
    shutil.copytree(ROOT / "data/english", "toy", ignore=left_out)
    Path("toy/grammar/mine.yaml").write_text(TOY_FRAMES)
    Path("toy.yaml").write_text("data: {language: toy}\nreport: {figures: none}\n")
    return ["--config", "toy.yaml", "--set", QUICK]


@pytest.fixture(scope="session")
def workshop(tmp_path_factory):
    """The folder in which the runs that tests share are trained. All of pytest's processes share it."""
    own = tmp_path_factory.getbasetemp()
    folder = (own.parent if "PYTEST_XDIST_WORKER" in os.environ else own) / "workshop"
    folder.mkdir(exist_ok=True)
    return folder


def train_in(folder, *config):
    with pytest.MonkeyPatch.context() as patch, FileLock(folder / f"{config[0]}.lock"):
        patch.chdir(folder)
        return whatsit.load(whatsit.load(*config).run.folder.resolve())


@pytest.fixture(scope="session")
def default(workshop):
    """The default config, trained in full."""
    return train_in(workshop, "default")


@pytest.fixture(scope="session")
def chinese(workshop):
    return train_in(workshop, "chinese")


@pytest.fixture(scope="session")
def textbook(workshop):
    return train_in(workshop, "textbook", "data.pairs=5000 data.eval_pairs=100 train.steps=150 train.checks=3")
