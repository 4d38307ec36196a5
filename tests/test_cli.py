import json
import math
import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from conftest import NARROW, ROOT, TIRED, process
from rich.cells import cell_len

import whatsit

HOSTILE = "The [bold]\x1b[31m dog :cat: didn't cross the [/road] because it was too wide."


def test_the_report(cli, default):
    status, out, err = cli("eval", "--run", default.run.folder, "--full", "--set", "report.figures=none")
    lines = out.splitlines()
    assert (status, err) == (0, "")
    assert lines[0].startswith(f"Run {default.run.folder.name}, overrides: ")
    assert re.search(r"animal (1\.00|0\.9\d) █+.* animal 0\.0\d", out)
    assert max(map(cell_len, lines)) <= 80
    assert "\x1b" not in out
    for part in ("nearest noun", "cue only", "by frame", "by wording", "head 1", "worst mistakes", "answer swaps"):
        assert part in out
    assert "cannot flip" not in out


def test_the_textbook_report_explains_itself_and_draws_figures(cli, textbook):
    out = cli("eval", "--run", textbook.run.folder).out
    assert "overrides: data.pairs=5000" in out
    assert "cannot flip" in " ".join(out.split())
    assert "twins.png, bars.png, learning.png" in out
    assert (textbook.run.folder / "learning.png").read_bytes().startswith(b"\x89PNG")


def test_json_is_all_that_stdout_holds(cli, toy):
    scores = json.loads(cli("eval", *toy, "--json", "--set", "report.figures=svg").out)
    model = whatsit.load(scores["run"])
    rows = model.run.splits(["test"])["test"].rows
    right = [model.resolve(row.sentence, [row.option1, row.option2]).answer == row.answer for row in rows]
    test = scores["splits"]["test"]
    assert (test["sentences"], test["accuracy"]) == (40, sum(right) / 40)
    assert test["pair_accuracy"] == sum(map(min, right[::2], right[1::2])) / 20


def test_the_report_of_two_layers_shows_both(cli, toy):
    two = [*toy, "--set", "model.window=0 model.layers=2"]
    for out in (cli("eval", *two).out, cli("ask", *two, "--math", TIRED).out):
        assert re.search(r"layer 1 +head 1 +head 2 +head 3 +head 4.*Layer 2:", out, re.DOTALL)
        assert "cannot flip" not in " ".join(out.split())


def test_the_causal_report_says_why_it_cannot_flip(cli, toy):
    assert "nothing sees a later word" in " ".join(cli("eval", *toy, "--set", "model.causal=true").out.split())


def test_an_unsure_answer_says_how_to_teach_the_word(cli, default):
    out = cli("ask", "--run", default.run.folder, "The dog didn't cross the road because it was too frumious.").out
    assert "it -> unsure" in out
    assert "Unknown words: frumious" in out
    assert "docs/grammar.md" in out


def test_a_bad_line_on_standard_input_loses_no_other(default):
    text = f"\ufeff{TIRED}\r\n\r\nNo pronoun here.\r\n{NARROW}\r\n"
    ended = process("ask", "--run", default.run.folder, "--json", stdin=text.encode())
    assert [json.loads(line)["answer"] for line in ended.stdout.splitlines()] == ["animal", "street"]
    assert ended.returncode == 2
    assert ended.stderr.startswith(b"error: standard input, line 3:")


def test_escapes_and_markup_stay_text(cli, refused, textbook):
    out = cli("ask", "--run", textbook.run.folder, "--math", HOSTILE).out
    assert HOSTILE.replace("\x1b", r"\x1b") in out
    name = "[red]\x1b[2J.jsonl"
    Path(name).write_text(json.dumps({"sentence": HOSTILE, "option1": "dog", "option2": "road", "answer": 1}))
    out += cli("eval", "--run", textbook.run.folder, "--full", "--data", name, "--set", "report.figures=none").out
    assert r"[red]\x1b[2J" in out
    assert "\x1b" not in out + refused("eval", "--data", "\x1b[2J.csv")


def test_a_closed_pipe_ends_quietly(default):
    command = [sys.executable, "-m", "whatsit", "ask", "--run", default.run.folder, *[TIRED] * 2000]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as asking:
        assert asking.stdout.readline().startswith(b"The animal")
        asking.stdout.close()
        assert (asking.stderr.read(), asking.wait()) == (b"", 0)


def test_the_arithmetic_adds_up(cli, default):
    sentence = "The dog didn't cross the road because it was too frumious."
    steps = re.split(r"\n\d\. ", cli("ask", "--run", default.run.folder, "--math", sentence).out)

    def numbers(step):
        return [
            [*map(float, found)] for line in steps[step].splitlines()[1:] if (found := re.findall(r"-?\d+\.\d+", line))
        ]

    for x, window, near, plain, gates, c, _ in zip(*numbers(1), strict=True):
        assert (x + window, plain * gates) == pytest.approx((near, c), abs=0.00051)
    *products, (rest,), (total,) = numbers(3)
    assert [q for q, _, _ in products] == numbers(1)[-1]
    assert [q * k for q, k, _ in products] == pytest.approx([product for *_, product in products], abs=0.00051)
    assert sum(product for *_, product in products) + rest == pytest.approx(total)
    *rows, (powers,) = numbers(4)
    assert total == max(row[0] for row in rows)
    assert sum(row[3] for row in rows) == pytest.approx(powers)
    for (score, scaled, shifted, power, weight), real in zip(rows, default.resolve(sentence).attention, strict=True):
        assert (score / 32**0.5, math.exp(shifted), power / powers) == pytest.approx(
            (scaled, power, weight), abs=0.0011
        )
        assert weight == pytest.approx(real, abs=0.00051)
    assert sum(numbers(5)[0]) == pytest.approx(1, abs=0.0011)


def test_init_overwrites_nothing_and_its_files_are_used(cli, refused, monkeypatch):
    Path("class/configs").mkdir(parents=True)
    Path("class/configs/textbook.yaml").write_text("mine: 1")
    assert "Left 1 files" in cli("init", "class").out
    assert Path("class/data/english/grammar/wordings.yaml").is_file()
    monkeypatch.chdir("class")
    assert 'no key "mine"' in refused("train", "--config", "textbook")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["eval", "--data", "huge.csv"], "over the limit of 64,000,000 bytes"),
        (["train", "--set", "data.extra=huge.csv"], "over the limit of 64,000,000 bytes"),
        (["train", "--config", "huge.csv"], "over the limit of 250,000 bytes"),
        (["train", "--set", "data.pairs=1000000000"], "less than or equal to"),
        (["train", "--set", "model.width=1024 model.heads=64 train.batch=2048"], "memory"),
        (["ask", "it " * 5000], "over the limit of 1000 characters"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_limits_refuse_under_a_memory_cap_that_torch_would_not_fit_in(arguments, message):
    resource = pytest.importorskip("resource")
    with Path("huge.csv").open("wb") as file:
        file.truncate(10**10)
    ended = subprocess.run(
        [sys.executable, "-m", "whatsit", *arguments],
        capture_output=True,
        text=True,
        check=False,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_AS, (300 * 2**20,) * 2),
    )
    assert ended.returncode == 2
    assert message in ended.stderr


def test_make_passes_spaces_and_quotes_on_as_text():
    """With a stand-in for Python that prints its arguments, from a folder with a space in its name."""
    folder = Path("my class")
    (folder / ".venv/bin").mkdir(parents=True)
    (folder / ".venv/bin/python").write_text('#!/bin/sh\nprintf "%s\\n" "$@"\n')
    (folder / ".venv/bin/python").chmod(0o755)
    (folder / "scripts").symlink_to(ROOT / "scripts")
    (folder / "Makefile").symlink_to(ROOT / "Makefile")
    (folder / "pyproject.toml").write_text("one")

    def make(*arguments):
        clean = {name: value for name, value in os.environ.items() if not name.startswith(("MAKE", "MFLAGS"))}
        return subprocess.run(["make", *arguments], cwd=folder, env=clean, capture_output=True, text=True, check=True)

    data = 'it\'s "my" $HOME `id` file.csv'
    first = make("eval", f"DATA={data}", "SET=seed=1 data.extra=[a b.csv]")
    assert first.stdout.splitlines() == [
        "-m",
        "whatsit",
        "eval",
        "--set",
        "seed=1 data.extra=[a b.csv]",
        "--data",
        data,
    ]
    assert "Installing" in first.stderr
    assert make("train").stderr == ""
    (folder / "pyproject.toml").write_text("two")
    assert "Installing" in make("train").stderr
    assert "Installing" in make("train", "TORCH=torch==2.7").stderr
    assert make("train").stderr == ""
    assert "write lesson.html" in make("help").stdout


@pytest.mark.parametrize("page", ["README.md", "README.zh.md", "docs/reference.md"])
def test_the_examples_in_the_docs_run(cli, default, chinese, workshop, page):
    Path("runs").symlink_to(workshop / "runs")
    text = (ROOT / page).read_text("utf-8")
    commands = re.findall(r"^whatsit ((?:ask|eval|init) [^ \[].*?)(?: +#.*)?$", text, re.MULTILINE)
    programs = re.findall(r"```python\n(.*?)```", text, re.DOTALL)
    assert commands or programs
    for command in commands:
        assert cli(*shlex.split(command)).status == 0
    for program in programs:
        names = {}
        exec(program, names)
        for expression, value in re.findall(r'^(\w+\..+?) +# ("[^"]+")', program, re.MULTILINE):
            assert eval(expression, names) == eval(value)
