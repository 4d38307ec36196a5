"""Building the lesson page. test_lesson_page.py opens it in browsers."""

import json
import re
import shutil
from pathlib import Path

import pytest
from conftest import QUICK, ROOT

from whatsit.config import load_config
from whatsit.report import lesson, lesson_wording
from whatsit.report.lesson_configs import lesson_configs
from whatsit.report.lesson_wording import read_wording

RELEASED = ROOT / "tests/fixtures/lesson-0.1"  # lesson.yaml as that version's `init` copied it
SHIPPED = {"windowed": "default", "textbook": "textbook", "many_heads": "multi-head", "two_layer": "two-layer"}


def configs(*config):
    return {name: named.config for name, named in lesson_configs(load_config(*config)).items()}


def data_of(path):
    return json.loads(re.search(r'application/json">(.*?)</script>', Path(path).read_text("utf-8"))[1])


@pytest.mark.parametrize("chosen", SHIPPED.values())
def test_its_models_are_the_shipped_configs(chosen):
    assert configs(chosen) == {name: load_config(config).config for name, config in SHIPPED.items()}


def test_settings_reach_all_four_models():
    for config in configs("chinese", ["train.steps=7 model.width=18 model.scale=false model.window=3"]).values():
        assert (config.train.steps, config.model.width, config.model.scale) == (7, 18, False)
        assert Path(config.data.language).name == "chinese"
    assert configs("chinese")["two_layer"].train == load_config("two-layer", ["train.swap_nouns=0.25"]).config.train


def test_it_replaces_only_its_own_page(cli, refused, toy):
    Path("lesson-toy.html").write_text("<!doctype html>My notes")
    Path("folder.html").mkdir()
    assert "whatsit did not write it" in refused("lesson", *toy)
    assert "whatsit did not write it" in refused("lesson", *toy, "--out", "folder.html")
    assert Path("lesson-toy.html").read_text() == "<!doctype html>My notes"
    assert not Path("runs").exists()

    assert "in place of" not in cli("lesson", *toy, "--out", "page.html").out
    assert "in place of" in cli("lesson", *toy, "--out", "page.html").out
    shutil.copy(RELEASED / "page.html", "old.html")
    assert "in place of" in cli("lesson", *toy, "--out", "old.html").out
    assert Path("old.html").read_bytes() == Path("page.html").read_bytes()


@pytest.mark.parametrize(("config", "key"), [("word-vectors", "model.vectors"), ("encoder", "model.encoder")])
def test_it_refuses_pretrained_parts(refused, config, key):
    assert key in refused("lesson", "--config", config, "--set", QUICK)


def test_a_large_model_gives_up_the_second_table_before_the_limit(cli, refused, toy, monkeypatch):
    cli("lesson", *toy, "--out", "whole.html")
    monkeypatch.setattr(lesson, "MAX_BYTES", Path("whole.html").stat().st_size - 1)
    cli("lesson", *toy, "--out", "slim.html")
    whole, slim = (data_of(f"{name}.html")["models"] for name in ("whole", "slim"))
    assert slim["windowed"] == whole["windowed"]
    assert len(slim["two_layer"]["words"]) < 30 < len(whole["two_layer"]["words"])
    assert " readonly>" in Path("slim.html").read_text("utf-8")
    monkeypatch.setattr(lesson, "MAX_BYTES", 1000)
    assert "Lower model.width" in refused("lesson", *toy)


def test_the_human_score_is_the_published_one(cli, toy, monkeypatch):
    score = "human: {pairs: 321, pair_accuracy: 0.617}"
    Path("english.yaml").write_text(re.sub("(?m)^human:.*", score, Path("toy/lesson.yaml").read_text("utf-8")), "utf-8")
    monkeypatch.setattr(lesson_wording, "ENGLISH", Path("english.yaml"))
    cli("lesson", *toy)
    page = Path("lesson-toy.html").read_text("utf-8")
    assert re.search(r"default English config.*\(WinoGrande\)</th><td>321</td>\s*<td>61.7%</td><td>–", page)


def test_both_languages_have_the_same_texts():
    english, chinese = (lesson_wording.read(ROOT / f"data/{name}/lesson.yaml").text for name in ("english", "chinese"))
    assert english.keys() == chinese.keys()
    assert [text for key, text in chinese.items() if re.search(r"[()\[\]]|CONFIG", text) and key != "softmax"] == []


@pytest.mark.parametrize("language", ["english", "chinese"])
def test_an_old_copy_of_the_texts_is_brought_up_to_date(language, capsys):
    """If this fails after an edit to a shipped text, add the old text's checksum to lesson_wording.OUTDATED."""
    shipped = read_wording(ROOT / f"data/{language}/lesson.yaml").text
    assert read_wording(RELEASED / f"{language}.yaml").text == shipped
    edited = re.sub("(?m)^  own_title:.*", "  own_title: Mine", (RELEASED / f"{language}.yaml").read_text("utf-8"))
    Path("lesson.yaml").write_text(edited, "utf-8")
    assert read_wording(Path("lesson.yaml")).text == shipped | {"own_title": "Mine"}
    assert capsys.readouterr().err == ""


def test_a_language_of_ones_own_is_told_what_it_lacks(cli, toy):
    old = (RELEASED / "english.yaml").read_text("utf-8")
    for ours, theirs in {"code: en": "code: de", "The puzzle": "Das Rätsel", "Swap the cue": "Tausche"}.items():
        old = old.replace(ours, theirs)
    Path("toy/lesson.yaml").write_text(old, "utf-8")
    status, _, err = cli("lesson", *toy)
    text = data_of("lesson-toy.html")["text"]
    assert (status, text["puzzle_title"], text["why_title"]) == (0, "Das Rätsel", "Which word made the flip?")
    assert re.search("lacks these texts.* why_title", err)
    assert "no place for these texts: swap." in err
