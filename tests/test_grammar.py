import re
from pathlib import Path

import pytest
from conftest import QUICK, ROOT, TOY_FRAMES

import whatsit
from whatsit.config import load_config
from whatsit.data.examples import from_dataset
from whatsit.data.files import read_sentences
from whatsit.data.fingerprints import fingerprint
from whatsit.data.sources import TUNING, YARDSTICK, read_data_files
from whatsit.data.splits import GENERATED, build_corpus
from whatsit.grammar.write import NO_MARKS, Writer


def build(*config):
    data = load_config(config[0], config[1:]).config.data
    return build_corpus(read_data_files(data), data)


def trained(frames=TOY_FRAMES, settings=QUICK):
    """Each training sentence of a toy grammar: its words, its pronoun's place and its answer's."""
    Path("toy/grammar/mine.yaml").write_text(frames)
    corpus = build("toy.yaml", settings)
    examples, word = from_dataset(corpus.splits["train"]), corpus.reader.splitter.tokenizer.id_to_token
    rows = zip(examples.words.tolist(), examples.pronoun.tolist(), examples.answer.tolist(), strict=True)
    return [([word(i) for i in ids if i], pronoun, answer) for ids, pronoun, answer in rows]


@pytest.fixture(scope="module", params=["default", "chinese"])
def corpus(request):
    return build(request.param, "data.pairs=6000 data.eval_pairs=100")


@pytest.fixture(scope="module")
def rows(corpus):
    return {name: corpus.rows(name) for name in (*GENERATED, *YARDSTICK, *TUNING)}


def test_no_sentence_is_in_two_splits(corpus, rows):
    texts = [row.sentence for split in rows.values() for row in split]
    texts += [*corpus.splits["train"]["text"], *corpus.splits["written"]["text"]]
    assert len({*map(fingerprint, texts)}) == len(texts)


def test_the_yardstick_shares_no_two_nouns_with_tuning_or_written_pairs(corpus, rows):
    def nouns(some):
        return {frozenset((row.option1.lower(), row.option2.lower())) for row in some}

    written = read_sentences(ROOT / "data" / corpus.reader.language.name.lower() / "written.jsonl", corpus.reader)
    yardstick = nouns(row for name in YARDSTICK for row in rows[name])
    assert len(yardstick) >= 140
    assert not yardstick & nouns([*written.rows, *(row for name in TUNING for row in rows[name])])


def test_twins_stay_together_and_differ_in_the_cue_alone(rows):
    for name in GENERATED:
        for one, two in zip(rows[name][::2], rows[name][1::2], strict=True):
            assert (one.pair, one.answer, two.answer) == (two.pair, one.option1, one.option2)
            first, second = (re.sub(r"[][]", "", row.sentence).lower() for row in (one, two))
            starts = [match.start() for match in re.finditer(f"(?={re.escape(one.cue.lower())})", first)]
            assert second in [first[:i] + two.cue.lower() + first[i + len(one.cue) :] for i in starts]


def test_the_headline_is_kept_out_of_training(toy):
    about = [words for words, _, _ in trained(settings="data.pairs=3000") if {"animal", "street"} <= {*words}]
    assert about
    assert not {word for words in about for word in words} & {"tired", "narrow", "wide"}


def test_new_nouns_and_wordings_are_new(corpus, rows):
    def parts(name):
        return [set(row.wording.split()) for row in rows[name]]

    known = corpus.reader.splitter.tokenizer.get_vocab()
    assert not {noun.lower() for row in rows["new_nouns"] for noun in (row.option1, row.option2)} & known.keys()
    held_out = [set(combination) for combination in corpus.reader.language.held_out.wordings]
    assert all(any(combination <= some for combination in held_out) for some in parts("new_wordings"))
    assert not any(combination <= some for combination in held_out for some in parts("validation") + parts("test"))
    assert all("reversed" in some for some in parts("reversed"))


def test_a_bracketed_noun_that_training_meets_is_not_new(toy):
    frames = TOY_FRAMES.replace("(okapi)", "(okapi), (yak)").replace("river,", "river, yak,")
    Path("toy/grammar/mine.yaml").write_text(frames)
    assert {row.option1 for row in build("toy.yaml", QUICK).rows("new_nouns")} == {"okapi"}


def test_training_reads_a_sentence_as_asking_does(corpus):
    train, writer = corpus.splits["train"].select(range(2000)), Writer(corpus.reader.language)
    examples, same = from_dataset(train), 0
    for text, ids, pronoun in zip(train["text"], examples.words.tolist(), examples.pronoun.tolist(), strict=True):
        asked = corpus.reader.read(writer.with_brackets(text))
        assert asked.text == text.translate(NO_MARKS)
        same += (asked.ids, asked.pronoun) == ([*filter(None, ids)], pronoun)
    # Without spaces, asking has to guess where a noun ends, while training is told.
    assert same >= (1 if corpus.reader.language.spaces else 0.9) * len(train)


def test_the_pronoun_is_not_the_one_in_make_it_to(toy):
    found = [
        each for each in trained(TOY_FRAMES.replace("passives: [cross]", "verbs: [make it to]")) if "make" in each[0]
    ]
    assert found
    assert all(words[pronoun] == "it" and words[pronoun - 1] != "make" for words, pronoun, _ in found)


KINDS = """
cues: {says: [says]}
traits:
  man: {nouns: [king, big boy], says: ["[he] slept"]}
  woman: {nouns: [queen], says: ["[she] slept"]}
frames:
  meet:
    sentence:
      - the red <subject> met the king <object.s> after <says>
      - the <subject> ran until <says>
      - "[it] rained on the <object> <nothing>"
    subject: {one_of: [man, woman]}
    object: {one_of: [man, woman]}
"""


def test_kinds_single_nouns_and_pronouns_that_stand_for_nothing(toy):
    for name in ("wordings", "stories", "phrases"):
        Path(f"toy/grammar/{name}.yaml").unlink()
    found = trained(
        KINDS.replace("the red", "<a> <a>") + "lists: {a: [a, b, c, d, e]}", "data.pairs=99 data.eval_pairs=10"
    )
    assert {words[pronoun] for words, pronoun, _ in found} == {"he", "she", "it"}
    for words, pronoun, answer in found:
        wanted = {"he": ("king", "kings", "boy"), "she": ("queen", "queens"), "it": ("it",)}[words[pronoun]]
        assert words[answer] in wanted
        assert words[answer - 1 : answer + 1] != ["the", "king"] or "ran" in words  # the head, and not its modifier


@pytest.mark.parametrize("name", ["mine.YAML", "mine.yaml.txt", "mine.yml"])
def test_a_grammar_file_as_editors_name_it(toy, name):
    Path("toy/grammar", name.replace("mine", "more")).write_text(TOY_FRAMES.replace("cross", "ford"))
    assert any("ford" in words for words, _, _ in trained())


def test_a_weight_needs_no_space(toy):
    assert trained(TOY_FRAMES.replace("slow", "slow*3")) == trained(TOY_FRAMES.replace("slow", "slow *3"))


def test_a_wording_in_brackets_is_no_new_noun(toy):
    Path("toy/grammar/more.yaml").write_text("lists: {in_brackets: [( <object> )]}")
    sentences = trained(TOY_FRAMES + "    O: [the <in_brackets>]\n")
    assert sum("(" in words for words, _, _ in sentences) > len(sentences) / 2


def test_written_rows_takes_the_first_ones():
    corpus = build("default", QUICK, "data.written_rows=3")
    rows = read_sentences(ROOT / "data/english/written.jsonl", corpus.reader).rows
    assert [*map(fingerprint, corpus.splits["written"]["text"])] == [fingerprint(row.sentence) for row in rows[:3]]


def test_a_new_noun_may_have_full_width_brackets(toy):
    assert trained(TOY_FRAMES.replace("(okapi)", "（okapi）")) == trained()


@pytest.mark.parametrize(
    ("old", "new", "line", "remedy"),
    [
        ("[wide, narrow]", "[wide, tired]", 10, '"tired" is under both roles'),
        ("[wide, narrow]", "[<wdie>]", 10, 'no list "wdie"'),
        ("[wide, narrow]", "wide", 10, "should be a list"),
        ("street, road", "街道，马路", 9, 'Write "," between'),
        ("[wide, narrow]", "[宽、窄]", 10, 'Write "," between'),
        ("[wide, narrow]", "[wide *0.5]", 10, "whole number"),
        ("too: [wide", "tooo: [wide", 10, 'Did you mean "too"?'),
        ("passives:", "passive_s:", 3, 'Did you mean "passives"?'),
        ("    passives: [cross]\n", "", 2, "Give it verbs"),
        ("      nouns: [street, road, river, (fjord)]\n", "", 2, "needs nouns"),
        ("frames:", "frame:", 1, 'Did you mean "frames"?'),
        ("[cross]", "[<loop>]\n    loop: [a <loop>]", 4, "Break the loop"),
        (
            "[cross]",
            "[<a>]\n" + "".join(f"    {a}: [{f'<{b}>' * 9}]\n" for a, b in ("ab", "bc", "cd", "de")) + "    e: [x]",
            4,
            "can grow past",
        ),
    ],
)
def test_a_mistake_names_file_line_and_remedy(refused, toy, old, new, line, remedy):
    Path("toy/grammar/mine.yaml").write_text(TOY_FRAMES.replace(old, new), "utf-8")
    message = refused("train", *toy)
    assert f"mine.yaml, line {line}:" in message
    assert remedy in message


@pytest.mark.parametrize(
    ("old", "new", "remedy"), [("'an '", r"'\9'", "fit its pattern"), ("[animal, street, wide]", "[]", "at least 1")]
)
def test_a_mistake_in_the_language_file(refused, toy, old, new, remedy):
    path = Path("toy/language.yaml")
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    assert re.search(rf"language.yaml, line \d+: .*{remedy}", refused("train", *toy))


def test_a_noun_may_be_the_start_of_another_word(toy):
    assert any({"cat", "catch"} <= {*words} for words, _, _ in trained(TOY_FRAMES.replace("[cross]", "[catch]")))


def test_no_and_on_are_words(toy):
    Path("toy/grammar/mine.yaml").write_text(TOY_FRAMES.replace("[tired, slow]", "[no, on, null]"))
    assert {"no", "on", "null"} <= whatsit.load("toy.yaml", QUICK).run.vocabulary.ids.keys()


def test_a_teacher_adds_a_frame_by_following_the_docs(cli):
    page = (ROOT / "docs/grammar.md").read_text("utf-8")
    path, sentence = (
        re.search(r"`(data/english/grammar/frames/\w+\.yaml)`", page)[1],
        re.search(r'ask "(.+)"', page)[1],
    )
    assert cli("init").status == 0
    Path(path).write_text(re.search(r"```yaml\n(.*?)```", page, re.DOTALL)[1])
    model = whatsit.load(
        "default", "data.pairs=20000 data.eval_pairs=20 train.steps=500 train.batch=128 train.checks=1"
    )
    assert model.resolve(sentence).unknown == []
    assert model.resolve(sentence, ["wizard", "dragon"]).answer == "dragon"
    assert model.resolve(sentence.replace("scaly", "rusty"), ["wizard", "dragon"]).answer == "wizard"
