import json
import re
import shutil
import subprocess
from collections import Counter
from itertools import islice
from pathlib import Path

import pytest
from conftest import QUICK, ROOT, TIRED, process
from rich.cells import cell_len

from whatsit import WhatsitError
from whatsit.config import load_config
from whatsit.data.examples import from_dataset
from whatsit.data.fingerprints import fingerprint
from whatsit.data.sources import read_data_files
from whatsit.data.splits import build_corpus
from whatsit.evaluate import evaluate
from whatsit.grammar.draw import CUE, Generator
from whatsit.grammar.read import read_grammar

WEARY, NARROW = "那只动物没有过马路，因为它太累了。", "那只动物没有过马路，因为它太窄了。"


@pytest.mark.parametrize(("sentence", "noun"), [(WEARY, "动物"), (NARROW, "马路")])
def test_the_attention_flips(chinese, sentence, noun):
    result = chinese.resolve(sentence)
    assert result.answer == noun
    assert result.attention[result.words.index(noun)] >= 0.9
    plain = sentence.replace("，", ",").replace("。", ".")
    assert chinese.resolve(plain).attention == result.attention
    assert chinese.resolve(sentence[:-1]).answer == noun
    assert chinese.run.trained_on([fingerprint(sentence)]) == [False]


def test_scores(chinese):
    splits = evaluate(chinese.run)["splits"]
    assert splits["test"]["pair_accuracy"] >= 0.92
    assert splits["typed"]["pair_accuracy"] >= 0.75
    assert not splits["typed"]["skipped"]


@pytest.mark.parametrize("noun", ["鸸鹋", "树袋熊", "信天翁"])
def test_an_unknown_noun_stays_in_one_piece(chinese, noun):
    result = chinese.resolve(f"那只{noun}没有过马路，因为它太累了。")
    assert (result.answer, result.unknown) == (noun, [noun])


@pytest.mark.parametrize("noun", ["手表", "哈密瓜", "计算器", "火龙果"])
def test_the_answer_is_the_whole_noun(chinese, noun):
    assert chinese.resolve(f"{noun}放不进箱子，因为它太大了。").answer == noun


@pytest.mark.parametrize("pronoun", ["它", "牠"])
def test_traditional_characters(chinese, pronoun):
    result = chinese.resolve(f"貓沒有追上老鼠，因為{pronoun}太慢了。")
    assert (result.answer, result.unknown) == ("貓", [])


def test_punctuation_and_full_width_letters_are_known(chinese):
    result = chinese.resolve("他说：“Ｕ盘（我的）放不进盒子；因为它太大了……”")
    assert "Ｕ盘" in result.words
    assert not result.unknown


@pytest.mark.parametrize(
    ("sentence", "answer"),
    [
        ("花瓶掉在地板上，它碎了。", "花瓶"),
        ("我把水从瓶子倒进杯子，直到它满了。", "杯子"),
        ("我把水从瓶子倒进杯子，直到它空了。", "瓶子"),
        ("小猫趴在垫子上，它的尾巴很长。", "小猫"),
        ("哥哥给妹妹打了电话，因为她生病了。", "妹妹"),
        ("哥哥给妹妹打了电话，因为他生病了。", "哥哥"),
        ("它太重了吗？", None),
        ("它", None),
    ],
)
def test_other_wordings_and_pronouns(chinese, sentence, answer):
    assert chinese.resolve(sentence).answer == answer


@pytest.mark.parametrize("scene", ["那些小狗跟着那只猫", "那只猫跟着那些小狗"])
def test_number_decides(chinese, scene):
    answers = [chinese.resolve(f"{scene}，{pronoun}很漂亮。", ["小狗", "猫"]).answer for pronoun in ("它们", "它")]
    assert answers == ["小狗", "猫"]


@pytest.mark.parametrize("pronoun", ["他", "她"])
@pytest.mark.parametrize("jobs", [("医生", "护士"), ("护士", "医生"), ("工程师", "秘书"), ("秘书", "工程师")])
def test_a_job_does_not_decide(chinese, jobs, pronoun):
    for cue, job in zip(("很生气", "迟到了"), jobs, strict=True):
        assert chinese.resolve(f"{jobs[0]}批评了{jobs[1]}，因为{pronoun}{cue}。", jobs).answer == job


def test_the_grammar_gives_each_job_both_pronouns():
    config = load_config("chinese").config.data
    grammar = read_grammar(Path(config.language), read_data_files(config).grammar)
    frames = [frame for frame in grammar.frames if "people.yaml" in frame.name.where]
    counts = Counter()
    for pair in islice(Generator(grammar._replace(frames=frames), 0, ()).pairs(), 40_000):
        for noun, cue in zip(pair.nouns, pair.cues, strict=True):
            counts.update((noun, word) for word in re.findall(r"\[([他她])\]", pair.wording.replace(CUE, cue)))
    for job in grammar.lists["job"]:
        he, she = counts[job, "他"], counts[job, "她"]
        assert abs(he - she) < 4 * (he + she) ** 0.5, job  # four standard deviations of a fair coin


@pytest.mark.parametrize("change", ["绿色的{}", "塑料{}", "邻居的{}", "“{}”", "（{}）", None])
def test_a_rewording_keeps_the_answer(chinese, change):
    """Each noun gets the change; None adds an opening phrase."""
    kept = []
    for row in map(json.loads, (ROOT / "data/chinese/typed_tuning.jsonl").read_bytes().splitlines()):
        text, nouns = row["sentence"], [row["option1"], row["option2"]]
        if all(text.count(noun) == 1 for noun in nouns) and chinese.resolve(text).answer == row["answer"]:
            for noun in nouns if change else ():
                text = text.replace(noun, change.format(noun))
            kept.append((chinese.resolve(text if change else "今天早上，" + text).answer, row["answer"]))
    assert len(kept) > 100
    assert sum(found == right for found, right in kept) >= 0.9 * len(kept)
    assert sum(found not in (right, None) for found, right in kept) <= 0.02 * len(kept)


def test_a_candidate_settles_where_a_word_ends(chinese):
    assert "鸸鹋" in chinese.resolve("鸸鹋蹿过了马路，因为它很勇敢。", ["鸸鹋", "马路"]).words
    with pytest.raises(WhatsitError, match='"马" is not in'):
        chinese.resolve(WEARY, ["马", "马路"])


def test_other_words_with_the_same_character_are_not_the_pronoun(chinese):
    result = chinese.resolve("其它动物说它们的狗没有过马路，因为它太累了。")
    assert result.words[result.pronoun - 1 : result.pronoun + 1] == ["因为", "它"]
    with pytest.raises(WhatsitError, match='has no "它"'):
        chinese.resolve("其他人买了吉他。")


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
    config = load_config("chinese", [QUICK, "data.extra=more.csv"]).config.data
    corpus = build_corpus(read_data_files(config), config)
    extra = from_dataset(corpus.splits["extra"])
    assert extra.words[0, extra.answer[0]] == corpus.reader.splitter.tokenizer.token_to_id("魑魅")
