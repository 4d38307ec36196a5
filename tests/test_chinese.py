import json
import shutil
import subprocess
from pathlib import Path

import pytest
from conftest import QUICK, TIRED, process
from rich.cells import cell_len

from whatsit import WhatsitError
from whatsit.config import load_config
from whatsit.data.examples import encode_corpus
from whatsit.data.splits import build_corpus
from whatsit.evaluate import evaluate

WEARY, NARROW = "那只动物没有过马路，因为它太累了。", "那只动物没有过马路，因为它太窄了。"


@pytest.mark.parametrize(("sentence", "noun"), [(WEARY, "动物"), (NARROW, "马路")])
def test_the_attention_flips(chinese, sentence, noun):
    result = chinese.resolve(sentence)
    assert result.answer == noun
    assert result.attention[result.words.index(noun)] >= 0.9
    plain = sentence.replace("，", ",").replace("。", ".")
    assert chinese.resolve(plain).attention == result.attention
    assert chinese.resolve(sentence[:-1]).answer == noun
    assert chinese.run.trained_on([sentence.replace("，", "")[:-1]]) == [False]


def test_scores(chinese):
    splits = evaluate(chinese.run)["splits"]
    assert splits["test"]["pair_accuracy"] >= 0.98
    assert splits["typed"]["pair_accuracy"] >= 0.75
    assert not splits["typed"]["skipped"]


@pytest.mark.parametrize("noun", ["鸸鹋", "角马", "鬣狗"])
def test_an_unknown_noun_stays_in_one_piece(chinese, noun):
    result = chinese.resolve(f"那只{noun}没有过马路，因为它太累了。")
    assert (result.answer, result.unknown) == (noun, [noun])


def test_a_candidate_settles_where_a_word_ends(chinese):
    assert "鸸鹋" in chinese.resolve("鸸鹋蹿过了马路，因为它很勇敢。", ["鸸鹋", "马路"]).words
    with pytest.raises(WhatsitError, match='"马" is not in'):
        chinese.resolve(WEARY, ["马", "马路"])


def test_other_words_with_the_same_character_are_not_the_pronoun(chinese):
    result = chinese.resolve("其它动物说它们的狗没有过马路，因为它太累了。")
    assert result.words[result.pronoun - 1 : result.pronoun + 1] == ["因为", "它"]
    with pytest.raises(WhatsitError, match='has no "它"'):
        chinese.resolve("它们没有过马路。")


def test_the_other_language_is_sent_to_its_config(chinese, default):
    with pytest.raises(WhatsitError, match="--config default"):
        chinese.resolve(TIRED)
    with pytest.raises(WhatsitError, match="--config chinese"):
        default.resolve(WEARY)


def test_columns_line_up(cli, chinese):
    lines = cli("ask", "--run", chinese.run.folder, WEARY).out.splitlines()[2:15]
    assert len({cell_len(line[: line.index(".")]) for line in lines}) == 1


def test_under_the_c_locale(chinese):
    ended = process("ask", "--run", chinese.run.folder, stdin=WEARY.encode(), LC_ALL="C")
    assert "它 -> 动物" in ended.stdout.decode()


@pytest.mark.skipif(not shutil.which("localedef"), reason="needs glibc's localedef")
def test_under_a_gbk_locale(chinese):
    if subprocess.run(["localedef", "-i", "zh_CN", "-f", "GBK", "./zh_CN.GBK"], check=False).returncode:
        pytest.skip("needs the locale sources")
    gbk = {"LOCPATH": str(Path.cwd()), "LC_ALL": "zh_CN.GBK"}
    small = "data.pairs=300 data.eval_pairs=20 train.steps=5 report.figures=none"
    report = process("eval", "--config", "chinese", "--set", small, **gbk)
    assert WEARY in report.stdout.decode("gbk")
    answer = process("ask", "--run", chinese.run.folder, "--json", stdin=NARROW.encode(), **gbk)
    assert json.loads(answer.stdout)["answer"] == "马路"


def test_extra_rows_train_even_when_an_option_is_part_of_a_word():
    Path("more.csv").write_text(
        "sentence,option1,option2,answer\n魑魅魍魉了饕餮，因为它太饿了。,魑魅,饕餮,1\n", "utf-8"
    )
    corpus = build_corpus(load_config("chinese", [QUICK, "data.extra=more.csv"]).config.data)
    assert encode_corpus(corpus)["extra"].right.tolist() == [corpus.reader.tokenizer.token_to_id("魑魅")]
