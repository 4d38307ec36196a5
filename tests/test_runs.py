import errno
import json
import os
import shutil
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import torch
from conftest import QUICK, ROOT, TIRED, TOY_FRAMES, process

import whatsit
from whatsit.config import load_config
from whatsit.data import cache
from whatsit.evaluate import evaluate
from whatsit.paths import CACHE
from whatsit.runs import create, identity, storage


def name(*overrides, config="toy.yaml"):
    return identity.identify(load_config(config, [QUICK, *overrides])).folder


def contents(folder):
    return {
        path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file() and path.name != "seconds.txt"
    }


@pytest.fixture
def run(toy):
    return whatsit.load("toy.yaml", QUICK).run.folder


def test_an_edit_never_meets_the_old_run(toy, monkeypatch):
    Path("more.csv").write_text("one")
    names = [name(), name("seed=1"), name("train.lr=0.5"), name("data.extra=more.csv")]
    Path("more.csv").write_text("two")
    names.append(name("data.extra=more.csv"))
    Path("toy/grammar/mine.yaml").write_text(TOY_FRAMES.replace("slow", "lazy"))
    names.append(name())
    monkeypatch.setattr(identity, "PACKAGE", Path(shutil.copytree(identity.PACKAGE, "package")))
    assert name() == names[-1]
    Path("package/model.py").write_text("edited = True")
    with pytest.raises(whatsit.WhatsitError, match="Restart Python"):
        name()
    monkeypatch.setattr(identity, "IMPORTED", identity.read_source())
    names.append(name())
    assert len(set(names)) == len(names)


def test_the_name_ignores_reports_devices_and_places(toy):
    shutil.copytree("toy", "elsewhere/toy")
    shutil.copy("toy.yaml", "elsewhere")
    assert name() == name("report.mistakes=1", "train.device=cuda") == name(config="elsewhere/toy.yaml")


def test_eval_trains_only_when_it_must_and_train_always(cli, toy):
    assert "Training runs/toy-" in cli("eval", *toy).err
    assert cli("eval", *toy).err == ""
    trained = cli("train", *toy)
    assert "Training" in trained.err
    assert f"Saved in {name()}" in trained.out
    assert "whatsit eval --config toy.yaml --set data.pairs=400" in trained.out


def test_the_same_seed_gives_the_same_run(run):
    first = contents(run)
    shutil.rmtree(run)
    torch.manual_seed(99)
    assert contents(whatsit.load("toy.yaml", QUICK).run.folder) == first
    other = whatsit.load("toy.yaml", QUICK, "seed=1").run
    assert other.read("weights.safetensors") != first[run / "weights.safetensors"]
    assert other.read("tokenizer.json") == first[run / "tokenizer.json"]


def test_a_moved_run_needs_nothing_else(run):
    before = evaluate(whatsit.load(run).run)["splits"]
    assert not any(str(Path.cwd()).encode() in content for content in contents(run).values())
    shutil.move(run, "somewhere else")
    shutil.rmtree("toy")
    assert evaluate(whatsit.load("somewhere else").run)["splits"] == before


def test_a_run_refuses_overrides_of_training(cli, refused, run):
    assert "would have changed training" in refused("eval", "--run", run, "--set", "seed=5")
    assert cli("eval", "--run", run, "--set", "seed=0 report.mistakes=1").status == 0


@pytest.mark.parametrize("kind", ["windowed", "textbook", "chinese", "vectors"])
def test_format_1_still_opens(cli, kind):
    folder = shutil.copytree(ROOT / "tests/fixtures/format-1" / kind, "old")
    model, before = whatsit.load(folder), contents(folder)
    expected = json.loads((ROOT / "tests/fixtures/format-1/expected.json").read_text("utf-8"))[kind]
    for wanted in expected["results"]:
        result = model.resolve(wanted["sentence"])
        assert result.words == wanted["words"]
        assert result.attention == pytest.approx(wanted["attention"], abs=1e-4)
    assert evaluate(model.run, full=True)["splits"]["test"]["accuracy"] == expected["accuracy"]
    assert model.run.history()[-1].step == 150
    assert cli("ask", "--run", folder, "--math", wanted["sentence"]).status == 0
    assert contents(folder) == before


def test_comments_and_layout_change_no_name(toy, monkeypatch):
    before = name()
    Path("toy/grammar/mine.yaml").write_text("# mine\n\n" + TOY_FRAMES.replace("slow]", "slow]   # a remark"))
    monkeypatch.setattr(identity, "PACKAGE", Path(shutil.copytree(identity.PACKAGE, "package")))
    source = Path("package/model.py").read_text("utf-8")
    Path("package/model.py").write_text("# a remark\n" + source.replace("Shapes:", "Sizes:"), "utf-8")
    monkeypatch.setattr(identity, "IMPORTED", identity.read_source())
    assert name() == before


def test_a_run_is_named_after_what_was_read(cli, toy, monkeypatch):
    before, real = name(), create.create_run

    def after_an_edit(*args):
        Path("toy/grammar/late.yaml").write_text(TOY_FRAMES.replace("cross", "ford"))
        return real(*args)

    monkeypatch.setattr(create, "create_run", after_an_edit)
    assert cli("train", *toy).status == 0
    assert "ford" not in whatsit.load(before).run.vocabulary.ids


def test_the_same_settings_under_another_name_are_one_run(run):
    shutil.copy("toy.yaml", "other.yaml")
    assert whatsit.load("other.yaml", QUICK).run.folder == run


def test_splits_are_generated_once_and_again_after_damage(run, monkeypatch):
    builds, real = [], cache.build_corpus
    monkeypatch.setattr(cache, "build_corpus", lambda *args: builds.append(1) or real(*args))
    first = contents(run)
    whatsit.load("toy.yaml", QUICK, "seed=1 model.window=0")
    assert not builds
    (table,) = CACHE.glob("*/train/*.arrow")
    table.write_bytes(table.read_bytes().replace(b"tired", b"fired"))
    shutil.rmtree(run)
    assert contents(whatsit.load("toy.yaml", QUICK).run.folder) == first
    assert len(builds) == 1


def test_old_splits_do_not_pile_up(toy, monkeypatch):
    monkeypatch.setattr(cache, "KEPT", 2)
    for seed in range(3):
        whatsit.load("toy.yaml", QUICK, f"data.seed={seed}")
    assert len(list(CACHE.iterdir())) == 2


def test_damage_names_the_file_and_the_remedy(refused, run, textbook):
    whole = contents(run)
    cases = [
        ("weights.safetensors", whole[run / "weights.safetensors"][:500], "cut short"),
        ("tokenizer.json", textbook.run.read("tokenizer.json"), "from another run"),
        ("splits/test.jsonl", None, "is missing"),
        ("run.json", None, "Is that a run folder?"),
        ("run.json", b'{"format": 1, "files": [', "is damaged"),
        ("run.json", b'{"format": 1, "files": ["config.json"]}', "is damaged"),
        ("run.json", b'{"format": 1, "files": {"../x.txt": ""}}', "is damaged"),
        ("run.json", b'{"format": 3}', "Upgrade whatsit"),
    ]
    for file, content, remedy in cases:
        (run / file).unlink() if content is None else (run / file).write_bytes(content)
        message = refused("ask", "--run", run, TIRED)
        assert f"{run / file}: " in message
        assert remedy in message
        (run / file).write_bytes(whole[run / file])


def test_training_again_mends_a_run_and_deletes_nothing(cli, toy, run):
    (run / "weights.safetensors").write_text("oops")
    (run / "notes.txt").write_text("mine")
    assert cli("train", *toy).status == 0
    assert whatsit.load(run).resolve(TIRED).words
    assert Path(f"{run}.1/notes.txt").read_text() == "mine"


def test_training_again_mends_the_manifest(cli, toy, run):
    whole = (run / "run.json").read_text()
    (run / "run.json").write_text(whole.replace("threshold", "oops"))
    assert cli("train", *toy).status == 0
    assert (run / "run.json").read_text() == whole


def test_nan_stops_with_advice_and_saves_nothing(refused, toy):
    assert "Lower train.lr" in refused("train", *toy, "--set", "train.lr=1e30")
    assert not contents("runs")


@pytest.mark.skipif(torch.cuda.is_available(), reason="needs a machine without CUDA")
def test_a_missing_device(refused, toy):
    assert "train.device=cpu" in refused("train", *toy, "--set", "train.device=cuda")


def test_ctrl_c_leaves_earlier_runs_whole(toy, run):
    before = contents("runs")
    command = [sys.executable, "-m", "whatsit", "train", *toy, "--set", "train.steps=100000"]
    with subprocess.Popen(
        command, stderr=subprocess.PIPE, preexec_fn=lambda: signal.signal(2, signal.SIG_DFL)
    ) as training:
        while b"Training" not in os.read(training.stderr.fileno(), 999):
            assert training.poll() is None
        training.send_signal(signal.SIGINT)
        assert b"Traceback" not in training.stderr.read()
        assert training.wait() == 130
    assert contents("runs") == before


@pytest.mark.parametrize(("call", "after"), [("fsync", 0), ("fsync", 2), ("rename", 1), ("rename", 2)])
def test_a_kill_during_saving_loses_nothing(call, after):
    storage.write_folder(Path("runs/a"), {"x.txt": b"old", "y.txt": b"old"}, {})
    code = f"""
import itertools, os, pathlib, whatsit.runs.storage
real, calls = os.{call}, itertools.count()
os.{call} = lambda *args: os.kill(os.getpid(), 9) if next(calls) == {after} else real(*args)
whatsit.runs.storage.write_folder(pathlib.Path("runs/a"), {{"x.txt": b"new", "y.txt": b"new"}}, {{}})
"""
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == -9
    (kept,) = Path("runs").glob("a*")
    checksums = storage.read_manifest(kept)["files"]
    assert [storage.read(kept, file, checksums) for file in checksums] == [b"old", b"old"]


def test_a_disk_that_takes_no_more(toy, run):
    resource = pytest.importorskip("resource")
    before = contents("runs")
    command = [sys.executable, "-m", "whatsit", "train", *toy]
    ended = subprocess.run(
        command,
        capture_output=True,
        text=True,
        check=False,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (9000, 9000)),
    )
    assert ended.returncode == 2
    assert f"could not be saved ({os.strerror(errno.EFBIG)})" in ended.stderr
    assert contents("runs") == before


def test_two_trainings_of_one_config_at_once(toy):
    with ThreadPoolExecutor() as pool:
        ended = list(pool.map(lambda _: process("train", *toy, OMP_NUM_THREADS="1"), range(2)))
    assert [each.returncode for each in ended] == [0, 0]
    assert list(Path("runs").iterdir()) == [name()]
    assert evaluate(whatsit.load(name()).run)["splits"]["test"]["sentences"] == 40


def test_many_different_saves_at_once_are_all_kept():
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda n: storage.write_folder(Path("runs/a"), {"x.txt": b"%d" % n}, {}), range(24)))
    assert sorted(int((folder / "x.txt").read_text()) for folder in Path("runs").iterdir()) == list(range(24))
