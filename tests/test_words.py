"""Splitting, in Python and on the page. Nothing here trains."""

import json
import shutil
import subprocess
from functools import cache

import pytest
from conftest import QUICK, ROOT, TIRED, process

from whatsit import WhatsitError
from whatsit.config import load_config
from whatsit.data.sources import read_data_files
from whatsit.data.splits import build_reader
from whatsit.grammar.read import grammar_words, read_grammar
from whatsit.report.words import export_reader
from whatsit.text.language import read_language
from whatsit.text.sentence import Reader
from whatsit.text.tokenizer import build_tokenizer

NOUNS = """
火龙果 电饭盒 猕猴桃 网球拍 手风琴 床头柜 指甲刀 衣架 发夹 耳塞 书签 水枪 睡袋
冰糖 米粉 推土机 热水瓶 洗面奶 茶叶蛋 小笼包 大提琴 西兰花 体重秤 削笔器 八宝粥 护手霜
晾衣架 救生圈 跷跷板 万花筒 算盘 扑克牌 象棋 手提袋 太阳镜 马甲 腰包 鸡毛掸子 花卷
腐竹 杨梅 山竹 菠萝蜜 海苔 麻花 电池板 录像机 传真机 呼啦圈 溜冰鞋
"""
EVERYDAY = NOUNS.split()
ODD = {
    "default": [
        "The fridge does n't fit in the lift because it is too big .",
        "It DOES  N’T fit, and İt's the dog's well-fed ΟΔΟΣ n't",
        "n't it",
        "The ✈️ and the 👨‍👩‍👧 and the 🇩🇪 saw <b>it</b> 👍🏽",
        "Tom thanked Ann because she helped him.",
        "Tom thanked Ann because [ SHE ] helped him.",
        "The cats licked their paws.",
        "They said that it broke.",
        "It saw it.",
        "[it] saw [them]",
        "The cup fell because the _ was wet.",
        "The cup fell because the _ one was wet.",
        "The cup fell because the _’s rim was wet.",
        "The cup fell because the _ rim was wet.",
        "Sam beat Kim because _ was fast.",
        "The cat\u00a0sat\tas\u200bit\u3000slept",
        "No pronoun, théit.",
        "猫追老鼠，因为她饿了。",
        "it " + "very " * 64,
        "",
    ],
    "chinese": [
        "貓沒有追上老鼠，因為牠太慢了。",
        "貓看著老鼠，因為【牠們】很吵，它不高興。",
        "Ｕ盘和ｉＰｈｏｎｅ１５放不进T恤：“它”太大了（真的）……",
        "用wifi信号连U盘，它 太 慢 了",
        "✈️和👨‍👩‍👧和𠮷野家进不了机库，因为它太大了",
        "其他人说其它的吉他很好，她也这么想。",
        "他弹吉[他]。",
        "他告诉她，他们来了。",
        "他说它坏了。",
        "[它]看见了［它］",
        "鸸鹋蹿过了魑魅魍魉，因为 _ 很勇敢。",
        "没有代词。",
        TIRED,
        "它" + "很，" * 40,
    ],
}
PROBLEMS = {
    "over the limit": "too_long",
    "more than one": "many_pronouns",
    "Mark the one": "many_pronouns",
    "has a blank": "blank",
    "looks like": "other_language",
    "has no": "no_pronoun",
}
IN_NODE = """
const { language, texts } = JSON.parse(require("fs").readFileSync(0, "utf8"));
console.log(JSON.stringify(texts.map(makeReader(language).read).map(
  s => s.problem ?? [s.text, s.words.map(w => w.typed), s.words.map(w => w.form), s.it])));
"""


@cache
def language_and_grammar(name):
    config = load_config(name).config.data
    files = read_data_files(config)
    return read_language(files.language), read_grammar(ROOT / config.language, files.grammar)


@cache
def reader(name="chinese"):
    return build_reader(*language_and_grammar(name))


def in_python(name, text):
    try:
        sentence = reader(name).read(text)
    except WhatsitError as error:
        return next(problem for words, problem in PROBLEMS.items() if words in str(error))
    return [sentence.text, sentence.words, sentence.forms, sentence.pronoun]


@pytest.mark.skipif(not shutil.which("node"), reason="needs node")
@pytest.mark.parametrize(("name", "folder"), [("default", "english"), ("chinese", "chinese")])
def test_the_page_reads_as_python_does(name, folder):
    lines = [
        line for path in (ROOT / "data" / folder).glob("*_tuning.jsonl") for line in path.read_bytes().splitlines()
    ]
    texts = [*ODD[name], *(json.loads(line)["sentence"] for line in lines)]
    script = (ROOT / "src/whatsit/report/page/words.js").read_text("utf-8") + IN_NODE
    given = json.dumps({"language": export_reader(reader(name)), "texts": texts}).encode()
    found = json.loads(subprocess.run(["node", "-e", script], input=given, capture_output=True, check=True).stdout)
    assert found == [in_python(name, text) for text in texts]
    assert set(PROBLEMS.values()) <= {each for each in found if isinstance(each, str)}


def test_the_dictionary_fits_the_page():
    assert len(json.dumps(export_reader(reader()), ensure_ascii=False).encode()) < 1_200_000


@pytest.mark.parametrize(
    "frame", ["{}放不进箱子，因为它太大了。", "我把那个{}拿走了，它坏了。", "小狗咬坏了{}，它很旧。"]
)
def test_everyday_nouns_stay_whole(frame):
    words, _ = grammar_words(language_and_grammar("chinese")[1])
    assert len({*EVERYDAY} - words) == 50
    assert sum(noun in reader().read(frame.format(noun)).words for noun in EVERYDAY) >= 45


def test_the_grammars_words_stay_apart():
    assert " ".join(reader().read("小猫没喝水，因为它太小了").words) == "小猫 没 喝 水 ， 因为 它 太 小 了"


def test_variants_are_read_as_plain_and_shown_as_typed():
    typed, plain = reader().read("貓看著Ｕ盤，因為牠們很餓。"), reader().read("猫看着u盘,因为它们很饿.")
    assert " ".join(typed.words) == "貓 看 著 Ｕ盤 ， 因為 牠們 很 餓 。"
    assert (typed.forms, typed.pronoun) == (plain.forms, 6)


def test_a_pattern_of_known_words_needs_no_dictionary():
    pattern = "<known>|(?:(?!<known>)[㐀-鿿])*<noun>|(?:(?!<known>)[㐀-鿿])+|[^\\p{Z}]"
    language = reader().language.model_copy(update={"dictionary": None, "words": pattern})
    old = Reader(language, build_tokenizer(language, ["没", "来", "它", "累", "了"], ["马"]))
    assert " ".join(old.read("河马没来，它累了").words) == "河马 没 来 ， 它 累 了"


def test_only_training_in_chinese_needs_the_packages(tmp_path):
    assert not process("train", "--config", "chinese", "--set", QUICK).returncode
    for package in ("jieba", "opencc"):
        (tmp_path / "broken" / f"{package}-0.dist-info").mkdir(parents=True)
        (tmp_path / "broken" / f"{package}.py").write_text("raise ImportError")
    path = f"{tmp_path / 'broken'}:{ROOT / 'src'}"
    [run] = tmp_path.glob("runs/chinese-*")
    asked = process("ask", "--run", run, "--json", "手錶放不進箱子，因為它太大了。", PYTHONPATH=path)
    assert json.loads(asked.stdout)["words"][:4] == ["手錶", "放", "不", "進"]
