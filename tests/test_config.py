import re
import subprocess
import sys
from pathlib import Path

import pytest
from conftest import ROOT

from whatsit.config import Config, load_config, named_configs
from whatsit.yamlfile import dotted_keys, parse

BOMB = "a: &a [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"{new}: &{new} [{', '.join([f'*{old}'] * 9)}]\n" for old, new in zip("abcdefghi", "bcdefghij", strict=True)
)


@pytest.mark.parametrize(
    ("text", "line", "remedy"),
    [
        ("seed: 1\ntrain:\n  stpes: 5\n", 3, 'Did you mean "train.steps"?'),
        ("steps: 5\n", 1, 'Did you mean "train.steps"?'),
        ("seed: 1\nseed: 2\n", 2, "Remove one"),
        ("train:\n\tsteps: 5\n", 2, "Use spaces"),
        ("\ntrain:\n  lr: -1\n", 3, "greater than 0"),
        ("train:\n  lr: nan\n", 2, "finite"),
        ("train:\n  steps: many\n", 2, "integer"),
        ("train: 5\n", 1, "key: value"),
        ("model:\n  width: 100000\n", 2, "less than or equal to 1024"),
        ("model:\n  heads: 5\n", 2, "multiple of model.heads"),
        ("data:\n  extra: [nothing.csv]\n", 2, "Check the path"),
        ("data:\n  language: nowhere\n", 2, "language.yaml"),
        ("- seed\n", 1, "key: value"),
        ("seed: [1\n", 2, "brackets"),
        ("seed: !!python/object/apply:os.getpid []\n", 1, "integer"),
        ("seed: 1\rtrain:\r\tsteps: 5\r", 3, "Use spaces"),
        ('seed: "\\UFFFFFFFF"\n', 1, "quotes"),
        ("seed:\xa01\ntrain:\n  steps: 5\n", 1, "no-break space"),
        ("train:\n\u3000steps: 5\n", 2, "full-width space"),
        ("train:\n  lr：0.1\n  steps: 5\n", 2, "full-width colon"),
        ("data:\n  extra: [“a.csv”]\n", 2, "straight ones"),
        ("data:\n  extra: [a.csv，b.csv]\n", 2, 'Write "," between'),
        (BOMB, 1, "fewer aliases"),
        ("a: &a [*a]\n", 1, "fewer aliases"),
    ],
)
def test_a_mistake_names_file_line_and_remedy(refused, text, line, remedy):
    Path("mine.yaml").write_text(text)
    message = refused("train", "--config", "mine.yaml")
    assert f"mine.yaml, line {line}:" in message
    assert remedy in message


def test_other_mistakes(refused):
    assert "multi-head, textbook" in refused("train", "--config", "txtbook")
    assert "--set train.step=5: " in refused("train", "--set", "train.step=5")
    assert "key=value" in refused("train", "--set", "seed")
    assert "There is no config" in refused("train", "--config", "x" * 300)
    assert "too long" in refused("eval", "--data", "x" * 300)
    Path("gbk.yaml").write_bytes("seed: 1\n# 种子\n".encode("gbk"))
    assert "gbk.yaml, line 2: is not UTF-8" in refused("train", "--config", "gbk.yaml")
    Path("big.yaml").write_text("#" * 300_000)
    assert "over the limit" in refused("train", "--config", "big.yaml")


def test_yaml_as_people_save_it():
    Path("mine.yaml").write_bytes("\ufeff# 学习率\r\ntrain:\r\n  lr: 1e-3  # 小一点\r\nmodel:\r\n".encode())
    config = load_config("mine.yaml").config
    assert config.train.lr == 0.001
    assert config.model == load_config().config.model


def test_an_odd_space_is_no_part_of_an_entry():
    assert parse('[猫,\u3000狗,\xa0(okapi)\xa0, " kept"]', "a") == ["猫", "狗", "(okapi)", " kept"]


@pytest.mark.parametrize(
    "overrides",
    ["data.extra=[my file.csv] seed=3", "data.extra='my file.csv' seed=3", "'data.extra=[\"my file.csv\"]' seed=3"],
)
def test_one_string_holds_several_overrides_and_a_path_with_a_space(overrides):
    Path("my file.csv").touch()
    config = load_config("default", [overrides]).config
    assert (config.seed, config.data.extra) == (3, [str(Path("my file.csv").resolve())])


def test_paths_are_relative_to_their_file():
    Path("class").mkdir()
    Path("class/more.csv").touch()
    Path("class/mine.yaml").write_text("data: {extra: [more.csv]}")
    assert load_config("class/mine.yaml").config.data.extra == [str(Path("class/more.csv").resolve())]


def test_every_shipped_config_loads_and_differs():
    configs = [load_config(name).config.model_dump_json() for name in named_configs()]
    assert len(set(configs)) == len(configs) >= 7


def test_every_key_has_a_comment_and_is_in_the_docs():
    default, docs = ((ROOT / name).read_text("utf-8") for name in ("configs/default.yaml", "docs/config.md"))
    for key in set(dotted_keys(Config)) - {"data", "model", "train", "report"}:
        assert re.search(rf"^ *{key.split('.')[-1]}: .+ # \w", default, re.MULTILINE), key
        assert f"`{key}`" in docs


def test_a_config_error_does_not_import_torch():
    code = "import sys, whatsit.cli as c; print(c.main(['eval', '--set', 'sed=1']), 'torch' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "2 False\n"
